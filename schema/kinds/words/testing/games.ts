import { readSourceWords } from '../../../../tools/dev/build/word-sources.ts';
import { readAsset } from '../../../../tools/system/read-asset.ts';
import { graphOf } from '../graph.ts';
import { loadWordsRules } from '../rules.ts';
import { findPath } from '../search.ts';

export const rules = await loadWordsRules(readAsset);
export const sourceWords = await readSourceWords();

export function puzzleWith(fields = {}) {
  return { kind: 'words', version: 1, name: 'test', columns: 11, rows: 7, ...fields };
}

/** A state whose board is written out, a column a string, top to bottom. */
export function stateWith(columns, fields = {}) {
  const size = { columns: columns.length, rows: columns[0].length };
  return { ...rules.deal(puzzleWith(size), 1), letters: columns.join(''), ...fields };
}

export function pathOf(state, word) {
  const path = findPath(graphOf(state), state.letters, word);
  return path.length === word.length ? path : undefined;
}

export function wordMove(state, word, at = state.at) {
  return { type: 'word', path: pathOf(state, word), at };
}

export function searchWordOf(state) {
  return rules.lexiconOf(state).searchWord(state);
}

export function after(state, move) {
  const outcome = rules.apply(state, move);
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state;
}
