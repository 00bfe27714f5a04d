// What `make` and `build` report. Apart from their work, so that the API's types need no other package.
import type { Warned } from '../../schema/messages/coded.ts';
import type { Kind, PuzzleOf } from '../../schema/puz/puzzle.ts';

export interface MadePuzzle<K extends Kind = Kind> extends Warned {
  /** The absolute path of the .puz file. */
  path: string;
  puzzle: PuzzleOf<K>;
}

export interface FailedSource {
  source: string;
  /** That of the error which `make` would have thrown. */
  code: string;
  message: string;
}
