import { clamp } from '../../../../schema/game/clamp.ts';
import { t } from '../../../ui/language/messages.ts';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Lightness, green to red, and blue to yellow. Colours that look alike are close together here. */
export type Lab = readonly [number, number, number];

/** People sort a jigsaw by hue first: grass in the shade still goes with the grass. */
const HUE_WEIGHT = 3;

/** Björn Ottosson's Oklab, with hue stretched. */
export function toLab([red, green, blue]: Rgb): Lab {
  const [r, g, b] = [linear(red), linear(green), linear(blue)];
  const long = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const medium = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const short = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * long + 0.7936 * medium - 0.0041 * short,
    HUE_WEIGHT * (1.978 * long - 2.4286 * medium + 0.4506 * short),
    HUE_WEIGHT * (0.0259 * long + 0.7828 * medium - 0.8087 * short),
  ];
}

function linear(part: number): number {
  return (part / 255) ** 2.2;
}

export function difference(a: Lab, b: Lab): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function meanOf(colours: readonly (Rgb | Lab)[]): [number, number, number] {
  const mean = (part: 0 | 1 | 2): number =>
    colours.reduce((total, colour) => total + colour[part], 0) / colours.length;
  return [mean(0), mean(1), mean(2)];
}

export function nearest(colours: readonly Lab[], to: Lab): Lab {
  return colours.reduce((best, colour) => (difference(colour, to) < difference(best, to) ? colour : best));
}

const MOST_HEAPS = 10;
const ROUNDS = 8;

/**
 * The pieces in heaps of like colour, found by k-means. Each heap follows the one most like it, and goes from light
 * to dark. Pieces of one colour keep their order, so that a plain sky gives nothing away.
 */
export function byColour(pieces: readonly number[], colourOf: (piece: number) => Rgb): number[] {
  if (pieces.length === 0) return [];
  const coloured = pieces.map((piece) => ({ piece, colour: toLab(colourOf(piece)) }));
  coloured.sort((a, b) => b.colour[0] - a.colour[0]);
  const colours = coloured.map(({ colour }) => colour);
  const centres = chained(centresOf(colours, clamp(Math.round(Math.sqrt(pieces.length / 2)), 3, MOST_HEAPS)));
  return coloured
    .map(({ piece, colour }) => ({ piece, heap: centres.indexOf(nearest(centres, colour)) }))
    .sort((a, b) => a.heap - b.heap)
    .map(({ piece }) => piece);
}

/** Starts from colours that are far apart, so that a small red roof gets a heap of its own. */
function centresOf(colours: readonly Lab[], count: number): Lab[] {
  let centres = colours.slice(0, 1);
  while (centres.length < count) {
    const gaps = colours.map((colour) => difference(nearest(centres, colour), colour));
    centres.push(colours[gaps.indexOf(Math.max(...gaps))] as Lab);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const owners = colours.map((colour) => nearest(centres, colour));
    centres = [...new Set(owners)].map((centre) => meanOf(colours.filter((_, at) => owners[at] === centre)));
  }
  return centres;
}

function chained(centres: readonly Lab[]): Lab[] {
  const chain = centres.slice(0, 1);
  while (chain.length < centres.length) {
    const rest = centres.filter((centre) => !chain.includes(centre));
    chain.push(nearest(rest, chain.at(-1) as Lab));
  }
  return chain;
}

/** Each name with the hue, in degrees, at which it ends. */
const HUES = {
  red: 15,
  orange: 45,
  yellow: 68,
  green: 165,
  turquoise: 195,
  blue: 255,
  purple: 295,
  pink: 345,
};

/** An everyday name for a colour whose parts run from 0 to 255. */
export function nameColour(red: number, green: number, blue: number): string {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  const shade = lightness < 70 ? 'dark' : lightness > 185 ? 'light' : '';
  if (most < 30) return t.jigsaw.colour({ hue: 'black', shade: '' });
  if (least > 230) return t.jigsaw.colour({ hue: 'white', shade: '' });
  if (most - least < 22) return t.jigsaw.colour({ hue: 'grey', shade });
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  const name = Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? 'red';
  return t.jigsaw.colour({ hue: name === 'orange' && most < 180 ? 'brown' : name, shade });
}
