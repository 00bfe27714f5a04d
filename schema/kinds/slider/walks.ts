import type { Random } from '../../game/random.ts';
import { DIRECTIONS, type Direction, opposite, sourceOf } from './position.ts';
import { memoized } from './solver/memoized.ts';

/** The routes of one length from one cell that never take a move straight back. */
export interface Walks {
  count: number;
  /** One of them, each with the same chance. */
  draw(random: Random): string;
}

interface Choice {
  direction: Direction;
  gap: number;
  /** How many walks go this way. */
  count: number;
}

/** The choices at a cell depend on nothing but the grid, so every deal shares them. */
const choicesKnownFor = memoized(() => new Map<string, Choice[]>());

export function createWalks(side: number, start: number, length: number): Walks {
  const known = choicesKnownFor(side);
  const total = (choices: readonly Choice[]): number => choices.reduce((sum, { count }) => sum + count, 0);

  function choicesAt(from: number, left: number, last?: Direction): Choice[] {
    const key = `${from} ${left} ${last}`;
    const choices =
      known.get(key) ??
      DIRECTIONS.flatMap((direction) => {
        const gap = sourceOf(side, from, direction);
        if (gap < 0 || opposite(direction) === last) return [];
        return { direction, gap, count: left === 1 ? 1 : total(choicesAt(gap, left - 1, direction)) };
      });
    known.set(key, choices);
    return choices;
  }

  // A fair coin at each fork would favour walks along the edges, where forks have fewer ways.
  function drawFrom(random: Random, from: number, left: number, last?: Direction): string {
    if (left === 0) return '';
    const choices = choicesAt(from, left, last);
    let ticket = random.next() * total(choices);
    const { direction, gap } = choices.find(({ count }) => {
      ticket -= count;
      return ticket < 0;
    }) as Choice;
    return direction + drawFrom(random, gap, left - 1, direction);
  }

  return { count: total(choicesAt(start, length)), draw: (random) => drawFrom(random, start, length) };
}
