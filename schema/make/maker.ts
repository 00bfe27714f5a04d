import type { Fault } from '../diagnostic.ts';
import type { ReadAsset } from '../game/rules.ts';
import type { OptionsByKind } from '../generated/options.js';
import type { Size } from '../images/sniff.ts';
import type { Coded } from '../messages/coded.ts';
import { ALL_LANGUAGES, languageAmong } from '../messages/languages.ts';
import { listOf, quote } from '../messages/wording.ts';
import type { Kind, PuzzleOf } from '../puz/puzzle.ts';
import type { Source } from '../source.ts';
import type { Pictures } from './pictures.ts';
import shared from './shared.schema.json' with { type: 'json' };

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

export interface Files<K extends Kind = Kind> {
  puzzle: PuzzleOf<K>;
  /** Each image by its path in the library. A maker puts them all under `Images/<name>/`. */
  files: Map<string, Uint8Array>;
}

export interface Made extends Files {
  warnings: Coded[];
}

/** A puzzle that is to be edited. */
export interface Existing<K extends Kind = Kind> {
  puzzle: PuzzleOf<K>;
  /** By path. One that is missing or broken is left out. */
  images: ReadonlyMap<string, Size>;
  /** The options that it was made with, if they are remembered. */
  asked?: OptionsOf<K>;
}

export interface Revised<K extends Kind = Kind> {
  puzzle: PuzzleOf<K>;
  warnings: Coded[];
}

/** How a kind's puzzles are edited. An option with the name of a key sets that key, and needs no mention here. */
export interface Editing<K extends Kind = Kind> {
  /** The options that shape what is taken from the source, so that changing one needs the source again. */
  sourceOptions: readonly string[];
  /** The options that the puzzle shows in some other way. Undefined means that the maker chose the value. */
  shown(existing: Existing<K>): OptionsOf<K>;
  /** Applies the options that neither are keys nor need the source. Undefined if these values do need it. */
  apply?(existing: Existing<K>, options: OptionsOf<K>, changed: readonly string[]): Revised<K> | undefined;
  /**
   * Takes from the source only the puzzle's `picture`, which is no part of its identity.
   * Undefined if the source does not show what the puzzle's images show.
   */
  renew?(old: Files<K>, recipe: Recipe<K>, platform: Platform): Promise<Made | undefined>;
}

/** Turns a recipe into a puzzle in memory. A maker never writes. */
export interface Maker<K extends Kind = Kind> {
  /** Throws a UsageError for what the schema of the options cannot refuse. */
  checkOptions?(options: OptionsOf<K>): void;
  /** Throws an InputError that names the source when it cannot be used. */
  make(recipe: Recipe<K>, platform: Platform): Promise<Made>;
  editing: Editing<K>;
  /** What `make` would have warned of, for a puzzle that was typed by hand. */
  review?(puzzle: PuzzleOf<K>, platform: Platform): Promise<Fault[]>;
}

const { properties } = shared.definitions.dedication;

export type Dedication = { [Key in keyof typeof properties]?: string };

export const DEDICATION_KEYS = Object.keys(properties) as (keyof Dedication)[];

/** The texts among the options, without those that are blank. */
export function dedicationOf(options: Dedication): Dedication {
  return Object.fromEntries(DEDICATION_KEYS.map((key) => [key, options[key]]).filter(([, text]) => text));
}

/** For a kind whose `language` does nothing but choose that of its gift and its sheets. */
export function warnOfUntranslated(language: string | undefined): Coded[] {
  if (!language || languageAmong([language])) return [];
  const message = `The player has no translation into ${quote(language)}, so a gift opens in English. It has ${listOf(ALL_LANGUAGES, 'and')}.`;
  return [{ code: 'noTranslation', message }];
}
