import type { RoomRules } from '../api/referee.ts';
import type { Codes, Fault } from '../diagnostic.ts';
import type { ReadAsset, Rules } from '../game/rules.ts';
import type { Unit } from '../game/score.ts';
import type { Pair } from '../lists/rows.ts';
import type { Maker } from '../make/maker.ts';
import type { Printer } from '../print/printer.ts';
import type { Puzzle } from '../puz/puzzle.ts';

export type SourceType = 'picture' | 'word list';

/** All that generic code knows of a kind. Every page loads this, so whatever is large is behind a `load…`. */
export interface KindFacts<P extends Puzzle = Puzzle> {
  /** What people call the kind. */
  label: string;
  /** The puzzle's size in a few words, such as "4×4". */
  shape(puzzle: P): string;
  /** What was taken from the source, where that could have been misread. Its maker is always shown this. */
  contents?(puzzle: P): string | undefined;
  /** The words that it was made from, so that it can be made again, as any kind, when its list is not at hand. */
  listOf?(puzzle: P): Pair[] | undefined;
  /** The image for a gallery's card. */
  thumbnail(puzzle: P): string | undefined;
  /** Every image of the puzzle, the thumbnail included. */
  images(puzzle: P): string[];
  /** An image that the puzzle does not name, and that is shown if it exists. */
  optionalImage?(puzzle: P): string | undefined;
  /** Where a sharp picture that matches these images would be. If it is there, it becomes the puzzle's `picture`. */
  picturePath?(puzzle: P, bytesAt: (path: string) => Uint8Array | undefined): string | undefined;
  /** What makes it this puzzle and no other. Scores and saves hang on it, so it never changes. */
  essence(puzzle: P): { values: unknown[]; images: string[] };
  /** The checks that its JSON Schema cannot make. */
  faults(puzzle: P): Fault[];
  /** The diagnostic codes of its faults, beside those of the format. */
  codes?: Codes;
  /** Respells an item of a list as it is read from a file. `language` is the file's, not yet checked. */
  readItem?(text: string, language: unknown): string;
  /** What its scores count, beside the `time` that any kind may use. Scores are stored under these names. */
  units?: Record<string, Unit>;
  /** Other words that `--kind` takes for it. */
  aliases?: readonly string[];
  /** What it is made from. */
  source: SourceType;
  /** The names of other programs' files that hold a whole puzzle of this kind. Its maker takes those too. */
  imports?: RegExp;
  /** Another program's format that `export` writes, one puzzle a file. The extension has its dot. */
  exports?: { extension: string; write(puzzle: P): Promise<string> };
  /** The name of a puzzle made from no source. A kind without one needs a source. */
  nameWithoutSource?: string;
  /** The data files that its rules read, so that an export can carry them. */
  assets?: readonly string[];
  /** Those of `assets` that one puzzle needs. Puzzles that need the same can share their rules. */
  assetsFor?(puzzle: P): readonly string[];
  /** Without a puzzle, they are the rules of one with no special options. */
  loadRules(readAsset: ReadAsset, puzzle?: P): Promise<Rules<P>>;
  /** Only for a kind that people can play together. */
  loadRoom?(): Promise<RoomRules<P>>;
  loadPrinter?(): Promise<Printer<P>>;
  loadMaker(): Promise<Maker<P['kind']>>;
}

/** For an `essence`: a later key counts only when it is set, so that a puzzle without it keeps its identity. */
export function keysThatAreSet<P>(puzzle: P, ...keys: (keyof P)[]): object[] {
  return keys.filter((key) => puzzle[key]).map((key) => ({ [key]: puzzle[key] }));
}
