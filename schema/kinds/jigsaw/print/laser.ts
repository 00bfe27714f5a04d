import type { Pixels } from '../../../images/pixels.ts';
import type { Size } from '../../../images/sniff.ts';
import type { Picture, Pictures } from '../../../make/pictures.ts';
import { escapeXml } from '../../../messages/wording.ts';
import { dataUrl, rounded } from '../../../print/svg.ts';
import type { Cut } from '../cut.ts';
import { linesOf } from '../lines.ts';

/** All in millimetres. */
const BLEED = 3;
const MARGIN = 12;
const MARK = { distance: 7.5, radius: 1.5, arm: 3 };
/** A thousandth of an inch: what cutters' drivers take for a line to cut and not to engrave. */
const HAIRLINE = 0.025;
/** A cutter makes one step of each colour. These rise in value, the order that a Glowforge takes them in. */
const COLOURS = { marks: '#000000', cut: '#0000ff', border: '#ff0000' };

interface Laser {
  title: string;
  picture: Picture;
  cut: Cut;
  /** The finished size. */
  size: Size;
}

/** One unit is a millimetre, and the puzzle's corner is the origin. The picture, the marks, the cut and the border are layers. */
export async function laserSvg({ title, picture, cut, size }: Laser, pictures: Pictures): Promise<string> {
  const around = (margin: number): number[] =>
    [-margin, -margin, size.width + 2 * margin, size.height + 2 * margin].map(rounded);
  const [, , width, height] = around(MARGIN);
  const [x, y, bledWidth, bledHeight] = around(BLEED);
  const jpeg = await pictures.encode(await withBleed(picture, size), {
    format: 'jpeg',
    keepsColourEdges: true,
  });
  const paths = linesOf(cut).map((line) => {
    const [start, ...rest] = line.map(
      (point) =>
        `${rounded((point.x * size.width) / cut.size.width)},${rounded((point.y * size.height) / cut.size.height)}`,
    );
    return `<path d="M${start} C${rest.join(' ')}${start === rest.at(-1) ? ' Z' : ''}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="${width}mm" height="${height}mm" viewBox="${around(MARGIN).join(' ')}">
<title>${escapeXml(title)}</title>
<g id="picture" inkscape:groupmode="layer" inkscape:label="Picture">
<image x="${x}" y="${y}" width="${bledWidth}" height="${bledHeight}" preserveAspectRatio="none" xlink:href="${dataUrl('image/jpeg', jpeg)}"/>
</g>
${layer('marks', 'Marks', 0.15, registrationMarks(size))}
${layer('cut', 'Cut', HAIRLINE, paths.slice(0, -1))}
${layer('border', 'Border', HAIRLINE, paths.slice(-1))}
</svg>
`;
}

function layer(id: keyof typeof COLOURS, label: string, width: number, shapes: string[]): string {
  return `<g id="${id}" inkscape:groupmode="layer" inkscape:label="${label}" fill="none" stroke="${COLOURS[id]}" stroke-width="${width}">
${shapes.join('\n')}
</g>`;
}

function registrationMarks({ width, height }: Size): string[] {
  const { distance, radius, arm } = MARK;
  return [-distance, rounded(height + distance)].flatMap((y) =>
    [-distance, rounded(width + distance)].map(
      (x) =>
        `<circle cx="${x}" cy="${y}" r="${radius}"/><path d="M${x},${y} m${-arm},0 h${2 * arm} m${-arm},${-arm} v${2 * arm}"/>`,
    ),
  );
}

/** Mirrors the picture outwards, so that a cut a little off the line still shows no white, and nothing is cropped. */
async function withBleed(picture: Picture, size: Size): Promise<Pixels> {
  // Scaled a little, so that the bleed is a whole number of pixels.
  const bleed = Math.max(1, Math.round((BLEED * picture.width) / size.width));
  const across = (length: number): number => Math.max(1, Math.round((length * bleed) / BLEED));
  const inner = await picture.render({ width: across(size.width), height: across(size.height), fit: 'fill' });
  const [width, height] = [inner.width + 2 * bleed, inner.height + 2 * bleed];
  const mirrored = (place: number, length: number): number =>
    Math.max(
      0,
      Math.min(length - 1, place < 0 ? -place - 1 : place < length ? place : 2 * length - 1 - place),
    );
  const data = new Uint8Array(width * height * 3);
  for (let y = 0; y < height; y++) {
    const start = mirrored(y - bleed, inner.height) * inner.width * 3;
    const row = inner.data.subarray(start, start + inner.width * 3);
    data.set(row, (y * width + bleed) * 3);
    for (let step = 0; step < bleed; step++) {
      for (const x of [step, width - 1 - step]) {
        const from = mirrored(x - bleed, inner.width) * 3;
        data.set(row.subarray(from, from + 3), (y * width + x) * 3);
      }
    }
  }
  return { data, width, height };
}
