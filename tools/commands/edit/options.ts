import type { OptionsByKind } from '../../../schema/generated/options.js';
import type { MadePuzzle } from '../make/options.ts';

/** Each option may be null, which clears it. */
type Changes = {
  [K in keyof OptionsByKind]-?: {
    [Name in keyof NonNullable<OptionsByKind[K]>]?: NonNullable<OptionsByKind[K]>[Name] | null;
  } & { kind?: K };
}[keyof OptionsByKind];

export type EditOptions = Changes & {
  /** A new name for the puzzle and its file. */
  name?: string;
  /** The picture or word list to make it from again, as a path or as bytes. */
  source?: string | Uint8Array;
  /** The library in which a name is looked up. The default is the current folder. */
  out?: string;
  signal?: AbortSignal;
};

export interface EditedPuzzle extends MadePuzzle {
  /**
   * The options that changed, with "name", "kind" and "source" if those did, and "picture" if it gained a sharp one.
   * Empty if all was as asked already.
   */
  changed: string[];
  /** It is another game now, so the old scores and saved games do not apply. */
  newLeaderboard: boolean;
}
