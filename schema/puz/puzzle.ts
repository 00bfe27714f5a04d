import type { Puzzle } from '../generated/puzzle.js';

export type * from '../generated/puzzle.js';

export type Kind = Puzzle['kind'];
export type PuzzleOf<K extends Kind> = Extract<Puzzle, { kind: K }>;

export function titleOf(puzzle: Puzzle): string {
  return puzzle.title ?? puzzle.name;
}
