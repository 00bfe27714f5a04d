import type { Checklist } from '../../game/score.ts';
import type { WordsState } from '../../generated/words-game.js';
import { type Alphabet, scoreWord } from '../../lists/letters.ts';
import { byPoints, type ScoredWord } from './search.ts';

/** A word as it is written: a listed one in its true spelling, and any other as its tiles. */
export function spellingOf({ list, spellings }: WordsState, word: string): string {
  return spellings?.[list.indexOf(word)] ?? word;
}

/** The words played, best first, each once. */
export function wordsPlayed({ played }: WordsState): ScoredWord[] {
  return played
    .toSorted(byPoints)
    .filter(({ word }, index, sorted) => sorted.findIndex((other) => other.word === word) === index);
}

/** The Search Words that were never played, best first, with the double points that they were worth. */
export function wordsMissed({ played, searchWords }: WordsState, alphabet: Alphabet): ScoredWord[] {
  return searchWords
    .filter((searchWord) => !played.some(({ word }) => word === searchWord))
    .map((word) => ({ word, points: 2 * scoreWord(word, alphabet) }))
    .sort(byPoints);
}

/** The puzzle's own words, in alphabetical order, by whether they have been played. */
export function checklistOf(state: WordsState): Checklist | undefined {
  const { played, list } = state;
  if (list.length === 0) return undefined;
  const words = new Set(played.map(({ word }) => word));
  const sorted = list.toSorted();
  const spellings = new Map(list.map((word, index) => [word, state.spellings?.[index] ?? word]));
  const spell = (word: string): string => spellings.get(word) as string;
  return {
    found: sorted.filter((word) => words.has(word)).map(spell),
    missed: sorted.filter((word) => !words.has(word)).map(spell),
  };
}

/** How many of the puzzle's own words have been played. */
export function listedFound(state: WordsState): number {
  const played = new Set(state.played.map(({ word }) => word));
  return state.list.filter((word) => played.has(word)).length;
}

/** Whether the puzzle has words of its own, and every one has been played. */
export function hasFoundAll(state: WordsState): boolean {
  return state.list.length > 0 && listedFound(state) === state.list.length;
}
