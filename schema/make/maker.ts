import type { ReadAsset } from '../game/rules.ts';
import type { OptionsByKind } from '../generated/options.js';
import type { Fault } from '../puz/diagnostic.ts';
import type { Kind, Puzzle, PuzzleOf } from '../puz/puzzle.ts';
import type { Pictures, Source } from './pictures.ts';

export type OptionsOf<K extends Kind = Kind> = NonNullable<OptionsByKind[K]>;

/** All that a puzzle is made from. */
export interface Recipe<K extends Kind = Kind> {
  kind: K;
  /** Already safe as a file name. */
  name: string;
  source: Source | undefined;
  /** As `readOptions` returns them. */
  options: OptionsOf<K>;
}

/** What Node and the browser each bring to a maker. */
export interface Platform {
  pictures: Pictures;
  readAsset: ReadAsset;
  /** In hexadecimal. */
  sha256(bytes: Uint8Array): string;
}

export interface Made {
  puzzle: Puzzle;
  /** Each image by its path in the library, all under `Images/<name>/`. */
  files: Map<string, Uint8Array>;
  warnings: string[];
}

/** Turns a recipe into a puzzle in memory. A maker never writes. */
export interface Maker<K extends Kind = Kind> {
  /** Throws a UsageError for what the schema of the options cannot refuse. */
  checkOptions?(options: OptionsOf<K>): void;
  /** Throws an InputError that names the source when it cannot be used. */
  make(recipe: Recipe<K>, platform: Platform): Promise<Made>;
  /** What `make` would have warned of, for a puzzle that was typed by hand. */
  review?(puzzle: PuzzleOf<K>, platform: Platform): Promise<Fault[]>;
}
