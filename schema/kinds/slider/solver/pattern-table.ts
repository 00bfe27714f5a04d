// biome-ignore-all lint/style/noNonNullAssertion: every index is within its typed array by construction.

const GROUP_SIZE = 5;
const INDEX_BITS = 4 * GROUP_SIZE;

/** An index holds the cells of a group's five tiles, four bits each. */
export const PATTERN_TABLE_SIZE = 1 << INDEX_BITS;

/** A set of 4×4 cells, one bit each, grown by a step in every direction. */
function spread(cells: number): number {
  return cells | (cells << 4) | (cells >> 4) | ((cells & 0x7777) << 1) | ((cells & 0xeeee) >> 1);
}

/** The cells of `free` that the gap can reach from `gap`. */
function regionOf(gap: number, free: number): number {
  let region = 1 << gap;
  for (let grown = spread(region) & free; grown !== region; grown = spread(region) & free) region = grown;
  return region;
}

/**
 * For every placing of the tiles that belong in `homes`, finds the fewest moves of those tiles that bring them
 * home, by breadth-first search from there. Other tiles move for free, so the gap is anywhere in its region.
 */
export function fillPatternTable(table: Uint8Array, homes: readonly number[], blank: number): void {
  const regionsSeen = new Uint16Array(PATTERN_TABLE_SIZE);
  // One queue in two arrays. The 524,160 placings have fewer than two regions each on average.
  const indices = new Int32Array(PATTERN_TABLE_SIZE);
  const regions = new Uint16Array(PATTERN_TABLE_SIZE);
  const solved = homes.reduce((index, home, place) => index | (home << (4 * place)), 0);
  indices[0] = solved;
  regions[0] = regionOf(blank, freeCells(solved));
  regionsSeen[solved] = regions[0];

  let tail = 1;
  for (let head = 0, moves = 1; head < tail; moves++) {
    for (const end = tail; head < end; head++) expand(indices[head]!, regions[head]!, moves);
  }

  function expand(index: number, region: number, moves: number): void {
    const free = freeCells(index);
    for (let shift = 0; shift < INDEX_BITS; shift += 4) {
      const from = (index >> shift) & 15;
      for (let targets = spread(1 << from) & region; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        const next = index ^ ((from ^ to) << shift);
        const seen = regionsSeen[next]!;
        if (seen & (1 << from)) continue;
        if (seen === 0) table[next] = moves;
        const nextRegion = regionOf(from, free ^ (1 << from) ^ (1 << to));
        regionsSeen[next] = seen | nextRegion;
        indices[tail] = next;
        regions[tail++] = nextRegion;
      }
    }
  }
}

function freeCells(index: number): number {
  let free = 0xffff;
  for (let shift = 0; shift < INDEX_BITS; shift += 4) free ^= 1 << ((index >> shift) & 15);
  return free;
}
