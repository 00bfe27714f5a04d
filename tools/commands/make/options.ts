import type { OptionsByKind } from '../../../schema/generated/options.js';
import type { Puzzle } from '../../../schema/generated/puzzle.js';
import type { Warned } from '../../../schema/messages/coded.ts';

/** The kind that `make` has made since there was only one. */
type DefaultKind = 'slider';

/** `kind` with the options that fit it.  */
export type KindOptions = {
  [K in keyof OptionsByKind]-?: OptionsByKind[K] & (K extends DefaultKind ? { kind?: K } : { kind: K });
}[keyof OptionsByKind];

interface Destination {
  /** The puzzle's file name. The default is that of its source. */
  name?: string;
  /** The library to write into. The default is the current folder. */
  out?: string;
  /** Replace a puzzle of the same name. */
  force?: boolean;
  /** Aborting keeps the puzzles that are already made, and leaves none half-written. */
  signal?: AbortSignal;
}

export type MakeOptions = KindOptions &
  Destination & {
    /** A picture or a word list, as a path or as bytes. Bytes need a `name`. */
    source?: string | Uint8Array;
  };

export type MakeAllOptions = KindOptions &
  Destination & {
    /** Called once at the start, and then with the outcome of each source. */
    onProgress?(progress: { done: number; total: number; made?: MadePuzzle; failed?: FailedSource }): void;
  };

export interface MadePuzzle extends Warned {
  /** The absolute path of the .puz file. */
  path: string;
  puzzle: Puzzle;
}

export interface FailedSource {
  source: string;
  message: string;
}

export interface MakeAllResult {
  /** In the order of their sources. */
  made: MadePuzzle[];
  failed: FailedSource[];
  /** About the batch as a whole, such as the files in a folder that were skipped. */
  warnings: string[];
}
