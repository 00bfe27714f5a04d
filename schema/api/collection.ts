// A collection is an ordered set of puzzles with a title. A calendar and a hunt are collections with a key more.
import { foldAnswer } from '../lists/alphabet.ts';

export const SCHEMES = ['auto', 'light', 'dark'] as const;

/** In characters. */
export const MAX_LENGTHS = { title: 200, author: 200, message: 2000, answer: 200 };

export interface Theme {
  /** As #rrggbb. */
  color?: string;
  /** A picture's path in the library or, once it has reached a player, its URL. */
  logo?: string;
  scheme?: (typeof SCHEMES)[number];
}

/** What a collection says of itself: the top keys of its manifest. */
export interface About {
  title?: string;
  author?: string;
  /** Shown after the last puzzle of a hunt. */
  message?: string;
  /** Makes it a hunt: each puzzle opens when the one before is solved. */
  sequence?: boolean;
  /** Where it is published. */
  url?: string;
  searchable?: boolean;
  theme?: Theme;
}

/** What a puzzle waits for, besides its turn. */
export interface Conditions {
  /** A day, as YYYY-MM-DD. */
  opens?: string;
  /** The `answerDigest` of what must be typed first. */
  answer?: string;
}

export interface Member extends Conditions {
  /** That of its file in `puzzles/`, without ".puz". */
  name: string;
}

/** A collection as a lock file and a zip store it. */
export interface Collection extends About {
  /** In order. */
  puzzles: readonly Member[];
}

/** Where a puzzle stands in its collection. */
export interface Place extends Conditions {
  /** The same object for every puzzle of one collection. */
  about: About;
  /** From 0, of `count`. */
  index: number;
  count: number;
}

/** The keys of `About` alone, always in the same order. */
export function aboutOf({ title, author, message, sequence, url, searchable, theme }: About): About {
  return { title, author, message, sequence, url, searchable, theme };
}

/** What any visitor may be told. The message has to be earned. */
export function publicPartOf(about: About): Omit<About, 'message'> {
  const { message: _, ...rest } = aboutOf(about);
  return rest;
}

/** Checks what a file holds, since a file may come from anyone. Keys that it does not know are let through. */
export function isCollection(value: unknown): value is Collection {
  const { puzzles, theme = {}, ...about } = (value ?? {}) as Collection;
  const areAll = (type: string, values: unknown[]): boolean =>
    values.every((one) => one === undefined || typeof one === type);
  return (
    areAll('string', [about.title, about.author, about.message, about.url]) &&
    areAll('boolean', [about.sequence, about.searchable]) &&
    theme instanceof Object &&
    areAll('string', [theme.color, theme.logo]) &&
    SCHEMES.includes(theme.scheme ?? 'auto') &&
    Array.isArray(puzzles) &&
    puzzles.every(
      (member) => typeof member?.name === 'string' && areAll('string', [member.opens, member.answer]),
    )
  );
}

/** What is shipped in an answer's place. The prefix keeps it out of published tables of digests. */
export function answerDigest(typed: string, sha256: (text: string) => string): string {
  return sha256(`puzzle-tools answer\n${foldAnswer(typed)}`);
}
