// biome-ignore-all lint/style/noNonNullAssertion: every index is within its typed array by construction.
import { gapOf, manhattan, type Position } from '../../../../schema/kinds/slider/position.ts';
import { sourceTable } from '../../../../schema/kinds/slider/solver/grid.ts';

const BLANK = 15;

/** For each filling of a row or column, four bits a cell: two moves for each tile that must leave it to let others by. */
function conflictTable(belongs: (tile: number) => boolean): Uint8Array {
  return new Uint8Array(1 << 16).map((_, line) => {
    const tiles = [0, 4, 8, 12]
      .map((shift) => (line >> shift) & 15)
      .filter((tile) => tile !== BLANK && belongs(tile));
    const inOrder: number[] = [];
    for (const tile of tiles) {
      inOrder.push(1 + Math.max(0, ...inOrder.filter((_, earlier) => tiles[earlier]! < tile)));
    }
    return 2 * (tiles.length - Math.max(0, ...inOrder));
  });
}

/**
 * The peer: 4×4 IDA* with Manhattan distance and linear conflict, both updated from tables at each move.
 * The solver that it returns gives a board's optimal length, or undefined once `deadline` has passed.
 */
export function createBaseline(deadline: number): (position: Position) => number | undefined {
  const sources = sourceTable(4);
  const conflicts = new Uint8Array(8 << 16);
  for (let line = 0; line < 4; line++) {
    conflicts.set(
      conflictTable((tile) => tile >> 2 === line),
      line << 16,
    );
    conflicts.set(
      conflictTable((tile) => (tile & 3) === line),
      (4 + line) << 16,
    );
  }
  const steps = new Uint8Array(256).map(
    (_, at) => Math.abs((at >> 6) - ((at >> 2) & 3)) + Math.abs(((at >> 4) & 3) - (at & 3)),
  );
  const tiles = new Uint8Array(16);
  /** Four rows, then four columns, as indices into `conflicts`. */
  const lines = new Int32Array(8);
  let nodesToNextLook = 0;
  let isLate = false;

  /** Flips bits of the tile in a cell, and returns the change in conflicts. */
  function flip(cell: number, bits: number): number {
    const row = cell >> 2;
    const column = 4 + (cell & 3);
    const before = conflicts[lines[row]!]! + conflicts[lines[column]!]!;
    tiles[cell]! ^= bits;
    lines[row]! ^= bits << (4 * (cell & 3));
    lines[column]! ^= bits << (4 * row);
    return conflicts[lines[row]!]! + conflicts[lines[column]!]! - before;
  }

  function descend(gap: number, cameFrom: number, estimate: number, movesLeft: number): boolean {
    if (estimate === 0) return true;
    if (nodesToNextLook-- === 0) {
      nodesToNextLook = 1_000_000;
      isLate = performance.now() > deadline;
    }
    for (let direction = 0; direction < 4 && !isLate; direction++) {
      const source = sources[gap * 4 + direction]!;
      if (source < 0 || source === cameFrom) continue;
      const tile = tiles[source]!;
      const bits = tile ^ BLANK;
      const next =
        estimate +
        steps[tile * 16 + gap]! -
        steps[tile * 16 + source]! +
        flip(source, bits) +
        flip(gap, bits);
      if (next < movesLeft && descend(source, gap, next, movesLeft - 1)) return true;
      flip(source, bits);
      flip(gap, bits);
    }
    return false;
  }

  return (position) => {
    tiles.fill(0);
    lines.set(lines.map((_, line) => line << 16));
    for (const [cell, tile] of position.tiles.entries()) flip(cell, tile);
    const estimate = lines.reduce((sum, line) => sum + conflicts[line]!, manhattan(position));
    for (let bound = estimate; !isLate; bound += 2) {
      if (descend(gapOf(position), -1, estimate, bound)) return bound;
    }
    return undefined;
  };
}
