import type { OpenedPuzzle } from '../backend/backend.ts';

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** What a deal starts from: chance or, for today's puzzle, a number that is the same for everyone. */
export function seedFor({ id, day }: OpenedPuzzle): number {
  if (!day?.isToday) return randomSeed();
  return (Number.parseInt(id.slice(0, 8), 16) ^ Number(day.opens.replaceAll('-', ''))) >>> 0;
}
