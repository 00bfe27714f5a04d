import type { Checklist } from '../../game/score.ts';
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

/** The puzzle's own words, in alphabetical order, by whether they have been played. */
export function checklistOf({ played, list }: WordsState): Checklist | undefined {
  if (list.length === 0) return undefined;
  const words = new Set(played.map(({ word }) => word));
  const sorted = list.toSorted();
  return {
    found: sorted.filter((word) => words.has(word)),
    missed: sorted.filter((word) => !words.has(word)),
  };
}

/** How many of the puzzle's own words have been played. */
export function listedFound(state: WordsState): number {
  return checklistOf(state)?.found.length ?? 0;
}

/** Whether the puzzle has words of its own, and every one has been played. */
export function hasFoundAll(state: WordsState): boolean {
  return state.list.length > 0 && listedFound(state) === state.list.length;
}
