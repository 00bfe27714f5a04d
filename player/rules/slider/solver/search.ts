// biome-ignore-all lint/style/noNonNullAssertion: every index is within its typed array by construction.
import { gapOf, type Position, sideOf } from '../position.ts';
import type { Estimate, Partition } from './estimate.ts';
import { sourceTable, spell } from './grid.ts';

/** What a search steers by. */
export interface Guide extends Estimate {
  automaton: Int32Array;
}

export interface Limits {
  /** The most moves worth finding. */
  longest: number;
  /** How many positions to generate before giving up. */
  budget: number;
  /** Above 1, the search trusts its estimate that much more: it is far quicker, but no longer optimal. */
  greed?: number;
  /**
   * Tries each bound first on the routes that keep some of their slack, the moves beyond the estimate, for later.
   * They are few, and a shortest route is usually among them, which spares most of the last and largest pass.
   * The answer is still optimal, but which of the shortest routes it is then depends on the guide.
   */
  scouts?: boolean;
}

/** A scout's reserve of slack runs down to nothing at this many moves from the end. Tuned on random boards. */
const ENDGAME = 25;

export interface Finding {
  /** Absent when there is none within the limits. */
  route?: string;
  /** Whether it was the budget that ended the search. */
  gaveUp: boolean;
  /** Positions generated. */
  nodes: number;
}

/** Each group's index into the table, and the sum of the entries there. */
function locate({ tiles, blank }: Position, { table, groupOf, offsets }: Partition): [Int32Array, number] {
  const indices = new Int32Array(tiles.length);
  const groups = new Set<number>();
  for (const [cell, tile] of tiles.entries()) {
    if (tile === blank) continue;
    groups.add(groupOf[tile]!);
    indices[groupOf[tile]!]! += offsets[tile * tiles.length + cell]!;
  }
  return [indices, [...groups].reduce((sum, group) => sum + table[indices[group]!]!, 0)];
}

/** IDA*. Of several shortest routes it finds the first in the order of DIRECTIONS, unless it scouts. */
export function search(position: Position, { direct, mirror, automaton }: Guide, limits: Limits): Finding {
  const { longest, budget, greed = 1, scouts } = limits;
  const { table, groupOf, offsets } = direct;
  const { table: mirrorTable, groupOf: mirrorGroupOf, offsets: mirrorOffsets } = mirror;
  const [indices, directStart] = locate(position, direct);
  const [mirrorIndices, mirrorStart] = locate(position, mirror);
  const tiles = Uint8Array.from(position.tiles);
  const cells = tiles.length;
  const sources = sourceTable(sideOf(position));
  /** The route, last move first. */
  const found: number[] = [];
  /** The largest estimate that is still worth following after each number of moves. */
  const allowances: number[] = [];
  let nodes = 0;

  function descend(
    gap: number,
    state: number,
    depth: number,
    directLeft: number,
    mirrorLeft: number,
  ): boolean {
    if (directLeft === 0) return true;
    if (nodes > budget) return false;
    const allowance = allowances[depth]!;
    for (let direction = 0; direction < 4; direction++) {
      const source = sources[gap * 4 + direction]!;
      const nextState = automaton[state + direction]!;
      // Either is -1 for a move that is off the grid or a detour.
      if ((source | nextState) < 0) continue;
      nodes++;
      const tile = tiles[source]!;
      const from = tile * cells + source;
      const to = tile * cells + gap;

      const group = groupOf[tile]!;
      const index = indices[group]!;
      const nextIndex = index - offsets[from]! + offsets[to]!;
      const nextDirect = directLeft - table[index]! + table[nextIndex]!;
      if (nextDirect > allowance) continue;

      const mirrorGroup = mirrorGroupOf[tile]!;
      const mirrorIndex = mirrorIndices[mirrorGroup]!;
      const nextMirrorIndex = mirrorIndex - mirrorOffsets[from]! + mirrorOffsets[to]!;
      const nextMirror = mirrorLeft - mirrorTable[mirrorIndex]! + mirrorTable[nextMirrorIndex]!;
      if (nextMirror > allowance) continue;

      tiles[gap] = tile;
      indices[group] = nextIndex;
      mirrorIndices[mirrorGroup] = nextMirrorIndex;
      if (descend(source, nextState, depth + 1, nextDirect, nextMirror)) {
        found.push(direction);
        return true;
      }
      tiles[source] = tile;
      indices[group] = index;
      mirrorIndices[mirrorGroup] = mirrorIndex;
    }
    return false;
  }

  // All routes from a position are odd or all are even, as its estimates are, so the bound rises by two.
  const firstBound = Math.floor(Math.max(directStart, mirrorStart) * greed);
  for (let bound = firstBound; bound <= longest && nodes <= budget; bound += 2) {
    const slack = bound - firstBound;
    const reserves = scouts && slack >= 4 && bound > ENDGAME ? [slack / 2, 0] : [0];
    for (const reserve of reserves) {
      for (let depth = 0; depth < bound; depth++) {
        const left = bound - depth - 1;
        const kept = left > ENDGAME ? Math.round((reserve * (left - ENDGAME)) / (bound - ENDGAME)) : 0;
        allowances[depth] = Math.floor(left / greed) - kept;
      }
      if (descend(gapOf(position), 0, 0, directStart, mirrorStart)) {
        return { route: spell(found.reverse()), gaveUp: false, nodes };
      }
    }
  }
  return { gaveUp: nodes > budget, nodes };
}
