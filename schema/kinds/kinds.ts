import type { Fault } from '../puz/diagnostic.ts';
import type { Kind, Puzzle, PuzzleOf } from '../puz/puzzle.ts';
import { jigsaw } from './jigsaw/kind.ts';
import { slider } from './slider/kind.ts';
import { words } from './words/kind.ts';

export interface KindFacts<P extends Puzzle = Puzzle> {
  /** What people call the kind. */
  label: string;
  /** The puzzle's size in a few words, such as "4×4". */
  shape(puzzle: P): string;
  thumbnail(puzzle: P): string | undefined;
  /** Every image that the puzzle names, the thumbnail included. */
  images(puzzle: P): string[];
  /** An image that the puzzle does not name, and that is shown if it exists. */
  optionalImage?(puzzle: P): string | undefined;
  /** What makes it this puzzle and no other. Scores and saves hang on it, so it never changes. */
  essence(puzzle: P): { values: unknown[]; images: string[] };
  /** The checks that JSON Schema cannot make. */
  faults(puzzle: P): Fault[];
}

const facts: { [K in Kind]: KindFacts<PuzzleOf<K>> } = { slider, jigsaw, words };

export const KINDS: readonly Kind[] = Object.keys(facts) as Kind[];

export function factsOf(kind: Kind): KindFacts {
  return facts[kind];
}
