// A word puzzle's pages as one drawing, for a layout program. Its text stays text.
import { strFromU8 } from 'fflate';
import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { escapeXml } from '../messages/wording.ts';
import {
  type Colour,
  INK,
  type Leaf,
  type Point,
  type Sheet,
  type Stroke,
  type TextStyle,
} from './printer.ts';
import type { Typeface } from './typeface.ts';

// Node and every browser have it, but the types of neither are in scope here.
declare function btoa(bytes: string): string;

/** Keeps the outermost lines whole. */
const MARGIN = 1;
const GAP = 10;
const WEIGHTS = { regular: 500, bold: 800 };

interface Drawing {
  title: string;
  leaves: Leaf[];
  /** What each of them was laid out for. */
  room: Size;
  /** Scales the whole. */
  width?: number;
}

/** The pages lie one under another, each a group that is only as tall as what it holds. */
export function svgOf({ title, leaves, room, width }: Drawing, typeface: Typeface): string {
  let top = MARGIN;
  const groups = leaves.map(({ isKey, draw }, index) => {
    const sheet = new SvgSheet(typeface, { ...room, left: MARGIN, top });
    draw(sheet);
    top = sheet.bottom + GAP;
    return `<g id="${isKey ? 'answers' : 'puzzle'}-${index + 1}">\n${sheet.elements.join('\n')}\n</g>`;
  });
  const [across, down] = [room.width + 2 * MARGIN, top - GAP + MARGIN].map(rounded) as [number, number];
  const scale = (width ?? across) / across;
  const faces = (['regular', 'bold'] as const).map(
    (weight) =>
      `@font-face{font-family:Manrope;font-weight:${WEIGHTS[weight]};src:url(${dataUrl('font/ttf', typeface.files[weight])})}`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${rounded(across * scale)}mm" height="${rounded(down * scale)}mm" viewBox="0 0 ${across} ${down}" font-family="Manrope, Arial, sans-serif" font-weight="${WEIGHTS.regular}" stroke-linecap="round" stroke-linejoin="round">
<title>${escapeXml(title)}</title>
${groups.join('\n')}
<style>${faces.join('\n')}</style>
</svg>
`;
}

export function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${btoa(strFromU8(bytes, true))}`;
}

export function rounded(millimetres: number): number {
  return Number(millimetres.toFixed(3));
}

class SvgSheet implements Sheet {
  readonly body: Region;
  readonly elements: string[] = [];
  /** How far down anything has been drawn. */
  bottom: number;
  private readonly typeface: Typeface;

  constructor(typeface: Typeface, body: Region) {
    this.typeface = typeface;
    this.body = body;
    this.bottom = body.top;
  }

  text(given: string, { x, y }: Point, style: TextStyle): void {
    const { colour = INK, bold, align = 'left' } = style;
    const { text, size } = this.typeface.fit(given, style);
    const look = {
      'font-size': size,
      'font-weight': bold ? WEIGHTS.bold : undefined,
      'text-anchor': { left: undefined, centre: 'middle', right: 'end' }[align],
    };
    this.add('text', { x, y, ...look, fill: hexOf(colour) }, y + size / 3, escapeXml(text));
  }

  line(from: Point, to: Point, stroke: Stroke): void {
    this.add(
      'line',
      { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...outline(stroke) },
      Math.max(from.y, to.y),
    );
  }

  box(region: Region, { fill, stroke, radius }: { fill?: Colour; stroke?: Stroke; radius?: number }): void {
    const { left: x, top: y, width, height } = region;
    const look = { rx: radius, fill: fill ? hexOf(fill) : 'none', ...(stroke && outline(stroke)) };
    this.add('rect', { x, y, width, height, ...look }, y + height);
  }

  ring(from: Point, to: Point, radius: number, stroke: Stroke): void {
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    const [cos, sin] = length > 0 ? [(to.x - from.x) / length, (to.y - from.y) / length] : [1, 0];
    const shape = { x: -radius, y: -radius, width: length + 2 * radius, height: 2 * radius, rx: radius };
    const transform = `matrix(${[cos, sin, -sin, cos, from.x, from.y].map(rounded).join(' ')})`;
    this.add(
      'rect',
      { ...shape, transform, fill: 'none', ...outline(stroke) },
      Math.max(from.y, to.y) + radius,
    );
  }

  clip({ left: x, top: y, width, height }: Region, draw: () => void): void {
    const box = [x, y, width, height].map(rounded);
    this.elements.push(
      `<svg x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" viewBox="${box.join(' ')}">`,
    );
    draw();
    this.elements.push('</svg>');
  }

  private add(
    tag: string,
    attributes: Record<string, string | number | undefined>,
    bottom: number,
    text = '',
  ): void {
    const written = Object.entries(attributes).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}="${typeof value === 'number' ? rounded(value) : value}"`,
    );
    this.elements.push(`<${tag} ${written.join(' ')}${text ? `>${text}</${tag}>` : '/>'}`);
    this.bottom = Math.max(this.bottom, bottom);
  }
}

function outline({ colour, width, dash }: Stroke): Record<string, string | number | undefined> {
  return { stroke: hexOf(colour), 'stroke-width': width, 'stroke-dasharray': dash };
}

function hexOf(colour: Colour): string {
  return `#${colour
    .map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}
