// biome-ignore-all lint/style/noNonNullAssertion: every index is within its typed array by construction.
import { gapOf, type Position, sideOf } from '../position.ts';
import type { Estimate, Partition } from './estimate.ts';
import { sourceTable, spell } from './grid.ts';

/** What a search steers by. */
export interface Guide extends Estimate {
  automaton: Int32Array;
}

/** Depth-first passes over one position. Only the latest descent may be used, since all share one set of arrays. */
export interface Descent {
  /** A lower bound on the moves needed. */
  estimate: number;
  /** Positions generated so far. */
  nodes(): number;
  /** The first route on which the estimate after each move is within that move's allowance. */
  pass(allowed: readonly number[]): string | undefined;
}

const MAX_CELLS = 100;
/** Well above the thousand moves that the furthest 10×10 is estimated at. */
const MAX_DEPTH = 4096;

// V8 compiles a module's constant arrays into the loop that reads them, but checks a closure's at every position.
// Keeping the running search here makes it about 30% faster.
const tiles = new Uint8Array(MAX_CELLS);
const sources = new Int32Array(MAX_CELLS * 4);
const groupOf = new Uint8Array(MAX_CELLS);
const offsets = new Int32Array(MAX_CELLS ** 2);
const indices = new Int32Array(MAX_CELLS);
const mirrorGroupOf = new Uint8Array(MAX_CELLS);
const mirrorOffsets = new Int32Array(MAX_CELLS ** 2);
const mirrorIndices = new Int32Array(MAX_CELLS);
const allowances = new Int32Array(MAX_DEPTH);
const running = { cells: 0, nodes: 0, budget: 0 };
/** The route, last move first. */
const found: number[] = [];

/** Passes find nothing more once `budget` positions have been generated. */
export function beginDescent(
  position: Position,
  { direct, mirror, automaton }: Guide,
  budget: number,
): Descent {
  tiles.set(position.tiles);
  sources.set(sourceTable(sideOf(position)));
  groupOf.set(direct.groupOf);
  offsets.set(direct.offsets);
  mirrorGroupOf.set(mirror.groupOf);
  mirrorOffsets.set(mirror.offsets);
  Object.assign(running, { cells: position.tiles.length, nodes: 0, budget });
  const directStart = locate(position, direct, indices);
  const mirrorStart = locate(position, mirror, mirrorIndices);
  return {
    estimate: Math.max(directStart, mirrorStart),
    nodes: () => running.nodes,
    pass(allowed): string | undefined {
      allowances.set(allowed);
      const isFound = descend(
        direct.table,
        mirror.table,
        automaton,
        gapOf(position),
        0,
        0,
        directStart,
        mirrorStart,
      );
      return isFound ? spell(found.splice(0).reverse()) : undefined;
    },
  };
}

/** Sets each group's index into the table, and returns the sum of the entries there. */
function locate(position: Position, partition: Partition, groupIndices: Int32Array): number {
  const groups = new Set<number>();
  groupIndices.fill(0);
  for (const [cell, tile] of position.tiles.entries()) {
    if (tile === position.blank) continue;
    const group = partition.groupOf[tile]!;
    groups.add(group);
    groupIndices[group]! += partition.offsets[tile * position.tiles.length + cell]!;
  }
  return [...groups].reduce((sum, group) => sum + partition.table[groupIndices[group]!]!, 0);
}

function descend(
  table: Uint8Array,
  mirrorTable: Uint8Array,
  automaton: Int32Array,
  gap: number,
  state: number,
  depth: number,
  directLeft: number,
  mirrorLeft: number,
): boolean {
  if (directLeft === 0) return true;
  if (running.nodes > running.budget) return false;
  const allowance = allowances[depth]!;
  for (let direction = 0; direction < 4; direction++) {
    const source = sources[gap * 4 + direction]!;
    const nextState = automaton[state + direction]!;
    // Either is -1 for a move that is off the grid or a detour.
    if ((source | nextState) < 0) continue;
    running.nodes++;
    const tile = tiles[source]!;
    const from = tile * running.cells + source;
    const to = tile * running.cells + gap;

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
    if (descend(table, mirrorTable, automaton, source, nextState, depth + 1, nextDirect, nextMirror)) {
      found.push(direction);
      return true;
    }
    tiles[source] = tile;
    indices[group] = index;
    mirrorIndices[mirrorGroup] = mirrorIndex;
  }
  return false;
}
