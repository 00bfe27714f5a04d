import type { OptionsOf } from '../../../schema/make/maker.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import type { FailedSource, MadePuzzle } from '../../library/made.ts';

/** The options of one kind. Without `kind`, it follows the source and the options. */
export type KindOptions = { [K in Kind]: OptionsOf<K> & { kind?: K } }[Kind];

interface Placement {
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
  Placement & {
    /** A picture or a word list, as a path or as bytes. Bytes need a `name`. */
    source?: string | Uint8Array;
  };

export type MakeAllOptions = KindOptions &
  Placement & {
    /** Called once at the start, and then with the outcome of each source. */
    onProgress?(progress: { done: number; total: number; made?: MadePuzzle; failed?: FailedSource }): void;
  };

export interface MakeAllResult<K extends Kind = Kind> {
  /** In the order of their sources. */
  made: MadePuzzle<K>[];
  failed: FailedSource[];
  /** About the batch as a whole, such as the files in a folder that were skipped. */
  warnings: string[];
}
