import type { Puzzle } from '../generated/puzzle.js';
import { type Language, languageAmong } from '../messages/languages.ts';

export type * from '../generated/puzzle.js';

export type Kind = Puzzle['kind'];
export type PuzzleOf<K extends Kind> = Extract<Puzzle, { kind: K }>;

/** Not among the messages, since a title is in the puzzle's language and not in the reader's. */
const MYSTERY_TITLES: Record<Language, string> = {
  en: 'Mystery picture',
  es: 'Imagen misteriosa',
  fr: 'Image mystère',
  de: 'Geheimes Bild',
};

/** With no title, as in every classic file, the name stands in: "summer-in-Rome" reads "summer in Rome". */
export function titleOf(puzzle: Puzzle): string {
  const { title, name } = puzzle;
  // A name with spaces was written by hand. Any other may be that of the photo, which would give a mystery away.
  if (title !== undefined || /\s/.test(name)) return title ?? name;
  if (isMystery(puzzle)) return MYSTERY_TITLES[languageOf(puzzle)];
  // A hyphen between digits is part of a date.
  return name.replace(/(?<=\p{L}\p{M}*)[-_](?=[\p{L}\p{N}])|(?<=\p{N})[-_](?=\p{L})/gu, ' ');
}

/** Whether nothing may show the picture until the puzzle is solved. */
/** Whether a link to it leads to the parcel, and not to the form of an ordinary game. */
export function opensAsGift(puzzle: Puzzle): boolean {
  return Boolean(puzzle.message) || isMystery(puzzle);
}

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
