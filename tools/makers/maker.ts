import type { Puzzle } from '../../schema/puz/puzzle.ts';

/** A file to make a puzzle from. */
export interface Source {
  path: string;
  /** What messages call it: the path as typed, or an upload's own name. */
  label: string;
}

export type Crop = 'centre' | 'attention' | 'contain' | { left: number; top: number; side: number };

/** The words that any extended puzzle may carry. */
export interface Dedication {
  title?: string;
  author?: string;
  credit?: string;
  message?: string;
}

/** Options that fit only some kinds. */
export interface KindOptions {
  grid?: number;
  size?: number;
  /** A square is given in pixels of the upright picture. */
  crop?: Crop;
  extended?: boolean;
  pieces?: number;
  board?: { columns: number; rows: number };
  seed?: number;
}

export interface MakeOptions extends Dedication, KindOptions {
  /** Already safe as a file name. */
  name: string;
}

export interface Made {
  puzzle: Puzzle;
  /** Each image by its path in the library, all under `Images/<name>/`. */
  files: Map<string, Uint8Array>;
  warnings: string[];
}

/** Turns a source into a puzzle in memory. A maker never writes. */
export interface Maker {
  /** Any other of the kind options is a usage error. */
  options: readonly (keyof KindOptions)[];
  source: 'picture' | 'word list';
  /** The name of a puzzle made from no source. Makers without one need a source. */
  nameWithoutSource?: string;
  /** Throws a UsageError for options out of range, before any source is read. */
  checkOptions(options: Dedication & KindOptions): void;
  /** Throws an InputError that names the source when it cannot be used. */
  make(source: Source | undefined, options: MakeOptions): Promise<Made>;
}
