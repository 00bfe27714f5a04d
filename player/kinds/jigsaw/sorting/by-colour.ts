import { clamp } from '../../../../schema/game/clamp.ts';
import { difference, type Lab, meanOf, nearest, type Rgb, toLab } from './colour.ts';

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
