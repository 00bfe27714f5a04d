import type { Puzzle } from '../generated/puzzle.js';
import { type Language, languageAmong } from '../messages/languages.ts';

export type * from '../generated/puzzle.js';

export type Kind = Puzzle['kind'];
export type PuzzleOf<K extends Kind> = Extract<Puzzle, { kind: K }>;

/** With no title, as in every classic file, the name stands in: "summer-in-Rome" reads "summer in Rome". */
export function titleOf({ title, name }: Puzzle): string {
  // A name with spaces was written by hand, and a hyphen between digits is part of a date.
  return (
    title ??
    (/\s/.test(name)
      ? name
      : name.replace(/(?<=\p{L}\p{M}*)[-_](?=[\p{L}\p{N}])|(?<=\p{N})[-_](?=\p{L})/gu, ' '))
  );
}

/** Whether nothing may show the picture until the puzzle is solved. */
export function isMystery(puzzle: Puzzle): boolean {
  return 'mystery' in puzzle && puzzle.mystery === true;
}

/** One sharp picture of the finished puzzle. Where there is one, the player and the printer need no other image. */
export function pictureOf(puzzle: Puzzle): string | undefined {
  return 'picture' in puzzle ? puzzle.picture : undefined;
}

/** The language of its gift and its printed sheets: its own, if the player has been translated into that. */
export function languageOf(puzzle: Puzzle): Language {
  return languageAmong([puzzle.language]) ?? 'en';
}
