// biome-ignore-all lint/style/noNonNullAssertion: every index is within its array by construction.
import { follow, gapOf, type Position, sideOf } from '../position.ts';
import { sourceTable, spell } from './grid.ts';

/** The most states that bringing a few tiles home may search: three tiles at once on 5×5, else two. */
const MAX_STATES = 1_000_000;

/**
 * The shortest route that brings `group` home and keeps the gap out of `fixed` cells, by breadth-first search.
 * A state is a number whose digits are the cells of the gap and of the group's tiles.
 */
function bringHome(position: Position, group: readonly number[], fixed: Uint8Array): string {
  const cells = position.tiles.length;
  const sources = sourceTable(sideOf(position));
  const encode = (places: readonly number[]): number => places.reduce((code, cell) => code * cells + cell, 0);
  const goal = encode(group);
  const start = encode([...group.map((tile) => position.tiles.indexOf(tile)), gapOf(position)]);

  /** The state after `direction`, or -1 when that move is not open. */
  function step(state: number, direction: number): number {
    const gap = state % cells;
    const source = sources[gap * 4 + direction]!;
    if (source < 0 || fixed[source]) return -1;
    for (let unit = cells, digit = 0; digit < group.length; unit *= cells, digit++) {
      if (((state / unit) | 0) % cells === source) return state + (source - gap) * (1 - unit);
    }
    return state + source - gap;
  }

  /** The direction that first reached each state, plus one. */
  const arrivals = new Uint8Array(cells ** (group.length + 1));
  const queue = new Int32Array(arrivals.length);
  arrivals[start] = 1;
  let state = start;
  for (let head = 0, tail = 0; ((state / cells) | 0) !== goal; state = queue[head++]!) {
    for (let direction = 0; direction < 4; direction++) {
      const next = step(state, direction);
      if (next < 0 || arrivals[next]) continue;
      arrivals[next] = direction + 1;
      queue[tail++] = next;
    }
  }
  const backwards: number[] = [];
  while (state !== start) {
    backwards.push(arrivals[state]! - 1);
    state = step(state, backwards.at(-1)! ^ 2);
  }
  return spell(backwards.reverse());
}

/** Splits a line from its far end, so that its last two tiles, which only go in together, share a group. */
function groupsAlong(line: readonly number[], size: number): number[][] {
  return line.length <= size ? [[...line]] : [...groupsAlong(line.slice(0, -size), size), line.slice(-size)];
}

export interface Peeled {
  route: string;
  /** What is left to solve, as a grid one smaller. */
  rest: Position;
}

/** Solves one outer row and one outer column, away from where the blank belongs. */
export function peel(start: Position): Peeled {
  const side = sideOf(start);
  const cells = [...start.tiles.keys()];
  const row = start.blank < side ? side - 1 : 0;
  const column = start.blank % side === 0 ? side - 1 : 0;
  const isInRow = (cell: number): boolean => Math.floor(cell / side) === row;
  const lines = [cells.filter(isInRow), cells.filter((cell) => cell % side === column && !isInRow(cell))];
  const groupSize = cells.length ** 4 <= MAX_STATES ? 3 : 2;

  const fixed = new Uint8Array(cells.length);
  let position = start;
  let route = '';
  for (const group of lines.flatMap((line) => groupsAlong(line, groupSize))) {
    const leg = bringHome(position, group, fixed);
    position = follow(position, leg)!;
    route += leg;
    for (const cell of group) fixed[cell] = 1;
  }
  const inner = cells.filter((cell) => !fixed[cell]);
  const tiles = inner.map((cell) => inner.indexOf(position.tiles[cell]!));
  return { route, rest: { tiles, blank: inner.indexOf(start.blank) } };
}
