import type { Curve } from '../../../schema/kinds/jigsaw/curve.ts';
import type { Cut } from '../../../schema/kinds/jigsaw/cut.ts';
import type { Point, Size } from '../../../schema/kinds/jigsaw/geometry.ts';
import { linesOf } from '../../../schema/kinds/jigsaw/lines.ts';

/** A curve of the cut in the pixels of the picture. */
export function inPixels({ size }: Cut, curve: Curve, picture: Size): Point[] {
  const { width, height } = size;
  return curve.map(({ x, y }) => ({ x: (x * picture.width) / width, y: (y * picture.height) / height }));
}

/** Each line once and unbroken, to and fro, with the border last: the order in which a laser cutter should go. */
export function linesSvg(cut: Cut, picture: Size): string {
  const { width, height } = picture;
  // The border is written as a plain rectangle.
  const lines = linesOf(cut)
    .slice(0, -1)
    .map((line) => {
      const [start, ...rest] = inPixels(cut, line, picture).map(
        ({ x, y }) => `${Number(x.toFixed(2))},${Number(y.toFixed(2))}`,
      );
      return `M${start} C${rest.join(' ')}`;
    });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none" stroke="#000" stroke-width="1">`,
    ...[...lines, `M0,0 H${width} V${height} H0 Z`].map((path) => `  <path d="${path}"/>`),
    '</svg>\n',
  ].join('\n');
}
