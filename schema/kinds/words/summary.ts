import type { WordsState } from '../../generated/words-game.js';
import { scoreWord } from './letters.ts';
import { byPoints, type ScoredWord } from './search.ts';

/** The words played, best first, each once. */
export function wordsPlayed({ played }: WordsState): ScoredWord[] {
  return played
    .toSorted(byPoints)
    .filter(({ word }, index, sorted) => sorted.findIndex((other) => other.word === word) === index);
}

/** The Search Words that were never played, best first, with the double points that they were worth. */
export function wordsMissed({ played, searchWords }: WordsState): ScoredWord[] {
  return searchWords
    .filter((searchWord) => !played.some(({ word }) => word === searchWord))
    .map((word) => ({ word, points: 2 * scoreWord(word) }))
    .sort(byPoints);
}

/** How many of the puzzle's own words have been played. */
export function listedFound({ played, list }: WordsState): number {
  const words = new Set(played.map(({ word }) => word));
  return list.filter((word) => words.has(word)).length;
}

/** Whether the puzzle has words of its own, and every one has been played. */
export function hasFoundAll(state: WordsState): boolean {
  return state.list.length > 0 && listedFound(state) === state.list.length;
}
