import type { WordsState } from '../../../schema/kinds/words/rules.ts';
import { strangerIn, tilesOf } from '../../../schema/lists/alphabet.ts';
import { type Trace, withLetter } from './trace.ts';

/**
 * The trace after a key, or undefined for a key that is no letter. Outside a text field, most systems send a dead
 * key and then the bare letter, without saying which accent was meant. So after one, the alphabet's accented
 * forms of that letter are tried, and the one that follows the board furthest is taken.
 */
export function typed(
  state: WordsState,
  alphabet: string,
  trace: Trace,
  key: string,
  followsDeadKey: boolean,
): Trace | undefined {
  const tiles = [...key.normalize()].length === 1 ? tilesOf(key, state.language) : '';
  if (tiles === '' || strangerIn(tiles, state.language)) return undefined;
  const isAccented = (letter: string): boolean =>
    letter !== tiles && letter.normalize('NFD').startsWith(tiles);
  const accented = followsDeadKey ? [...alphabet].filter(isAccented) : [];
  return [...accented, tiles]
    .map((letters) => withLetter(state, trace, letters))
    .reduce((best, next) => (next.path.length > best.path.length ? next : best));
}
