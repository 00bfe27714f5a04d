import { type Curve, type Cut, chain } from '../../schema/kinds/jigsaw/cut.ts';
import type { Point, Size } from '../../schema/kinds/jigsaw/geometry.ts';
import { sizeOf } from '../../schema/kinds/jigsaw/grid.ts';

/** A curve of the cut in the pixels of the picture. */
export function inPixels({ grid }: Cut, curve: Curve, picture: Size): Point[] {
  const { width, height } = sizeOf(grid);
  return curve.map(({ x, y }) => ({ x: (x * picture.width) / width, y: (y * picture.height) / height }));
}

/** Each line once and unbroken, to and fro, with the border last: the order in which a laser cutter should go. */
export function linesSvg(cut: Cut, picture: Size): string {
  const { width, height } = picture;
  const lines = [...cut.across.slice(1, -1), ...cut.down.slice(1, -1)].map((edges, index) => {
    const curve = inPixels(cut, chain(edges.map((edge) => edge.curve)), picture);
    const [start, ...rest] = (index % 2 === 0 ? curve : curve.reverse()).map(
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
