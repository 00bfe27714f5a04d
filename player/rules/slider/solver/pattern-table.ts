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
  // Entries are `gap << INDEX_BITS | index`. The 524,160 placings have fewer than two regions each on average.
  const queue = new Int32Array(PATTERN_TABLE_SIZE);
  const solved = homes.reduce((index, home, place) => index | (home << (4 * place)), 0);
  queue[0] = (blank << INDEX_BITS) | solved;
  regionsSeen[solved] = regionOf(blank, freeCells(solved));

  let tail = 1;
  for (let head = 0, moves = 1; head < tail; moves++) {
    for (const end = tail; head < end; head++) tail = expand(queue[head]!, moves, tail);
  }

  function expand(entry: number, moves: number, tail: number): number {
    const index = entry & (PATTERN_TABLE_SIZE - 1);
    const free = freeCells(index);
    const region = regionOf(entry >> INDEX_BITS, free);
    for (let shift = 0; shift < INDEX_BITS; shift += 4) {
      const from = (index >> shift) & 15;
      for (let targets = spread(1 << from) & region; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        const next = index ^ ((from ^ to) << shift);
        const seen = regionsSeen[next]!;
        if (seen & (1 << from)) continue;
        if (seen === 0) table[next] = moves;
        regionsSeen[next] = seen | regionOf(from, free ^ (1 << from) ^ (1 << to));
        queue[tail++] = (from << INDEX_BITS) | next;
      }
    }
    return tail;
  }
}

function freeCells(index: number): number {
  let free = 0xffff;
  for (let shift = 0; shift < INDEX_BITS; shift += 4) free ^= 1 << ((index >> shift) & 15);
  return free;
}
