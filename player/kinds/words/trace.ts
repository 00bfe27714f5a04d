import { graphOf, type Size, spell, touches } from '../../../schema/kinds/words/graph.ts';
import type { WordsState } from '../../../schema/kinds/words/rules.ts';
import { findPath } from '../../../schema/kinds/words/search.ts';
import { strangerIn, tilesOf } from '../../../schema/lists/alphabet.ts';

/** The word being made. Typed text may run on past the tiles that spell its beginning. */
export interface Trace {
  text: string;
  path: readonly number[];
  /** Whether a mouse or a finger chose the tiles. */
  isPointed?: boolean;
}

type Tiles = Size & { letters: string };

export const NO_TRACE: Trace = { text: '', path: [] };

const LONGEST_TEXT = 45;

function along({ letters }: Tiles, path: readonly number[]): Trace {
  return { text: spell(letters, path), path };
}

function canExtend(tiles: Tiles, path: readonly number[], cell: number): boolean {
  const last = path.at(-1);
  return last !== undefined && touches(graphOf(tiles), last, cell) && !path.includes(cell);
}

/** A tap extends the path, cuts it back to a tile that is in it, or starts a new one. */
export function tapped(tiles: Tiles, { path }: Trace, cell: number): Trace {
  if (path.includes(cell)) return along(tiles, path.slice(0, path.indexOf(cell) + 1));
  return along(tiles, canExtend(tiles, path, cell) ? [...path, cell] : [cell]);
}

/** A drag extends the path or undoes its last step. Over any other tile, the trace stays the same object. */
export function draggedOver(tiles: Tiles, trace: Trace, cell: number): Trace {
  const { path } = trace;
  if (cell === path.at(-2)) return along(tiles, path.slice(0, -1));
  return canExtend(tiles, path, cell) ? along(tiles, [...path, cell]) : trace;
}

/** Typing moves the whole path when the word goes on somewhere else. */
export function retyped(tiles: Tiles, trace: Trace, text: string): Trace {
  if (text.length > LONGEST_TEXT) return trace;
  return { text, path: findPath(graphOf(tiles), tiles.letters, text, trace.path) };
}

/** A letter after a click starts a new word: people click the board before they type, meaning no tile. */
export function withLetter(tiles: Tiles, trace: Trace, letter: string): Trace {
  return retyped(tiles, trace, trace.isPointed ? letter : trace.text + letter);
}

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
