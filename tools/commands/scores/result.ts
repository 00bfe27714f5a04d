// Apart from its queries, so that the API's types need no other package.
import type { Score } from '../../../schema/game/score.ts';

/** One recorded game. */
export interface Result extends Score {
  /** The puzzle's title. */
  puzzle: string;
  /** Relative to the library, with forward slashes. Null once the puzzle has been removed or made anew. */
  file: string | null;
  level: string;
  player: string;
  /** When it was recorded, in ISO 8601. */
  date: string;
  /** Of a word list. Null for any other puzzle, and for a score from before they were recorded. */
  found: string[] | null;
  missed: string[] | null;
}
