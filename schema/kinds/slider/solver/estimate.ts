import { distance } from '../position.ts';
import { memoized } from './memoized.ts';
import { fillPatternTable, PATTERN_TABLE_SIZE } from './pattern-table.ts';

/**
 * The tiles split into groups, with a table for each of the moves that its own tiles need. No move is counted
 * twice, so the sum never overestimates. A group's entry is at the sum of its tiles' offsets.
 */
export interface Partition {
  table: Uint8Array;
  /** Each tile's group. */
  groupOf: Uint8Array;
  /** What a tile in a cell adds to its group's index, at `tile * cells + cell`. */
  offsets: Int32Array;
}

/** Two lower bounds on the moves left, of which a search takes the larger. */
export interface Estimate {
  direct: Partition;
  mirror: Partition;
}

/** Manhattan distance: every tile is a group of its own. */
export function manhattanEstimate(side: number): Estimate {
  const cells = side * side;
  const offsets = Int32Array.from({ length: cells * cells }, (_, index) => index);
  const table = Uint8Array.from(offsets, (index) => distance(side, Math.floor(index / cells), index % cells));
  const direct = { table, groupOf: Uint8Array.from({ length: cells }, (_, tile) => tile), offsets };
  return { direct, mirror: direct };
}

/** For a blank that belongs in the top left quarter, which it leaves out of the first group. */
const GROUPS = [
  [0, 1, 2, 4, 5, 8],
  [3, 6, 7, 10, 11],
  [9, 12, 13, 14, 15],
];

function groupsFor(blank: number): number[][] {
  return GROUPS.map((group) => group.filter((cell) => cell !== blank));
}

/** Each takes 3 MB, and there are at most four. */
const tableFor = memoized((blank: number): Uint8Array => {
  const table = new Uint8Array(GROUPS.length * PATTERN_TABLE_SIZE);
  for (const [group, homes] of groupsFor(blank).entries()) {
    fillPatternTable(table.subarray(group * PATTERN_TABLE_SIZE), homes, blank);
  }
  return table;
});

/** The partition that sees the grid through `symmetry`, a map of cells that keeps neighbours together. */
function patternPartition(blank: number, symmetry: (cell: number) => number): Partition {
  const groupOf = new Uint8Array(16);
  const offsets = new Int32Array(16 * 16);
  const cells = [...groupOf.keys()];
  for (const [group, homes] of groupsFor(symmetry(blank)).entries()) {
    for (const [place, home] of homes.entries()) {
      const tile = cells.findIndex((cell) => symmetry(cell) === home);
      const start = place === 0 ? group * PATTERN_TABLE_SIZE : 0;
      groupOf[tile] = group;
      for (const cell of cells) offsets[tile * 16 + cell] = start + (symmetry(cell) << (4 * place));
    }
  }
  return { table: tableFor(symmetry(blank)), groupOf, offsets };
}

/**
 * Additive 5-5-5 pattern databases for 4×4, read directly and reflected in the diagonal.
 * A blank on the diagonal is its own reflection, and then both partitions share one table.
 */
export function patternEstimate(blank: number): Estimate {
  // Flipping rows, columns or both brings any blank into the top left quarter.
  const flip = (cell: number): number => cell ^ (blank & 8 ? 12 : 0) ^ (blank & 2 ? 3 : 0);
  const transpose = (cell: number): number => ((cell & 3) << 2) | (cell >> 2);
  return {
    direct: patternPartition(blank, flip),
    mirror: patternPartition(blank, (cell) => transpose(flip(cell))),
  };
}
