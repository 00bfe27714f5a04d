// biome-ignore-all lint/style/noNonNullAssertion: every index is within its array by construction.

/**
 * A depth-first search does not remember positions, so it meets each by many routes. A detour is a run of moves
 * with the same effect as a shorter run, or an equally long one that is tried first. Refusing detours loses no
 * position, nor the first of its shortest routes (Taylor and Korf, 1993).
 */

/** Runs are tried from the middle of a grid on which four steps fit every way. */
const SIDE = 9;
const STEPS = [SIDE, 1, -SIDE, -1];

interface Run {
  /** Directions, a digit each. */
  moves: string;
  gap: number;
  /** One character a cell. */
  tiles: string;
  /** The rows and the columns that the gap has been in, one bit each. */
  rows: number;
  columns: number;
}

/** Whether the rows or columns in `lines` are more than a 4×4 has. */
function isTooWide(lines: number): boolean {
  return (lines & (lines >> 4)) !== 0;
}

function extend(run: Run, direction: number): Run | undefined {
  const gap = run.gap + STEPS[direction]!;
  const rows = run.rows | (1 << Math.floor(gap / SIDE));
  const columns = run.columns | (1 << (gap % SIDE));
  if (isTooWide(rows) || isTooWide(columns)) return undefined;
  const [low, high] = gap < run.gap ? [gap, run.gap] : [run.gap, gap];
  const { tiles } = run;
  const swapped =
    tiles.slice(0, low) + tiles[high] + tiles.slice(low + 1, high) + tiles[low] + tiles.slice(high + 1);
  return { moves: run.moves + direction, gap, tiles: swapped, rows, columns };
}

function suffixesOf(moves: string): string[] {
  return Array.from({ length: moves.length + 1 }, (_, start) => moves.slice(start));
}

function findDetours(longest: number): Set<string> {
  const tiles = String.fromCharCode(...Array(SIDE * SIDE).keys());
  const start: Run = { moves: '', gap: (SIDE * SIDE - 1) / 2, tiles, rows: 1 << 4, columns: 1 << 4 };
  const firstRuns = new Map([[tiles, start]]);
  const kept = new Set(['']);
  const detours = new Set<string>();
  const runs = [start];
  for (const run of runs) {
    if (run.moves.length === longest) break;
    for (let direction = 0; direction < 4; direction++) {
      if (!kept.has((run.moves + direction).slice(1))) continue;
      const next = extend(run, direction);
      if (!next) continue;
      const first = firstRuns.get(next.tiles);
      // The other run must fit wherever this one does, also against the edge of a board.
      if (first && (first.rows & ~next.rows) === 0 && (first.columns & ~next.columns) === 0) {
        detours.add(next.moves);
      } else {
        if (!first) firstRuns.set(next.tiles, next);
        kept.add(next.moves);
        runs.push(next);
      }
    }
  }
  return detours;
}

/**
 * An automaton that spots detours of up to `longest` moves. From state 0, a move leads to the state at
 * `state + direction`, or to -1 if it completes one. A state stands for the most recent moves that could still begin one.
 */
export function detourAutomaton(longest: number): Int32Array {
  const detours = findDetours(longest);
  const beginnings = new Set(
    [...detours].flatMap((moves) => Array.from(moves, (_, end) => moves.slice(0, end))),
  );
  const states = new Map([...beginnings].map((moves, index) => [moves, index * 4]));
  const automaton = new Int32Array(states.size * 4);
  for (const [moves, state] of states) {
    for (let direction = 0; direction < 4; direction++) {
      const match = suffixesOf(moves + direction).find((run) => detours.has(run) || states.has(run));
      automaton[state + direction] = states.get(match!) ?? -1;
    }
  }
  return automaton;
}
