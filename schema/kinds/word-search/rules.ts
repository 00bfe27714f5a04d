import type { Outcome, Rules } from '../../game/rules.ts';
import type { Checklist } from '../../game/score.ts';
import {
  validateWordSearchGame,
  type WordSearchGame,
  type WordSearchState,
} from '../../generated/word-search-game.js';
import { lineBetween, placesOf, sideOf } from '../../lists/straight-lines.ts';
import type { WordSearchPuzzle } from '../../puz/puzzle.ts';
import { gridsOf, wordsOf } from './grids.ts';

export type { WordSearchState };

export type WordSearchAction = { type: 'find'; from: number; to: number } | { type: 'hint' };

/** What each hint adds to the time. A game with hints is still ranked, so that a teacher sees it. */
export const HINT_MILLISECONDS = 30_000;

const DIVISIONS = { easy: 'Across and down', medium: 'With diagonals', hard: 'In all directions' };

export function deal(puzzle: WordSearchPuzzle): WordSearchState {
  return { level: puzzle.level, grids: gridsOf(puzzle), words: wordsOf(puzzle), found: [], hints: [], at: 0 };
}

/** The places in `words` of those still to be found. */
function unfound({ words, found }: WordSearchState): number[] {
  const done = new Set(found.map(({ word }) => word));
  return [...words.keys()].filter((word) => !done.has(word));
}

/** The grids are played in order. Once all are done, the last stays. */
export function currentGrid(state: WordSearchState): number {
  const grids = unfound(state).map((word) => state.words[word]?.grid as number);
  return grids.length > 0 ? Math.min(...grids) : Math.max(...state.words.map(({ grid }) => grid));
}

/** The words to be found in the grid that is being played. */
export function openWords(state: WordSearchState): number[] {
  const grid = currentGrid(state);
  return unfound(state).filter((word) => state.words[word]?.grid === grid);
}

/** The cells of a word, from its first letter. */
export function placeOf({ words, grids, level }: WordSearchState, word: number): number[] {
  const { tiles = '', grid = 0 } = words[word] ?? {};
  const neighbours = words.filter((other) => other.grid === grid).map((other) => other.tiles);
  return placesOf(grids[grid] ?? '', neighbours, level).get(tiles) ?? [];
}

/** Whether a word took two hints, and so was shown rather than found. */
export function wasGivenAway({ hints }: WordSearchState, word: number): boolean {
  return hints.indexOf(word) !== hints.lastIndexOf(word);
}

export function timeOf({ at, hints }: WordSearchState): number {
  return at + hints.length * HINT_MILLISECONDS;
}

/** A line finds what it spells from its start, or else from its end. "papa" and "papá" are found together. */
function find(state: WordSearchState, from: number, to: number): WordSearchState | undefined {
  const letters = state.grids[currentGrid(state)] ?? '';
  const open = openWords(state);
  const spelled = (from: number, to: number): WordSearchState['found'] => {
    const text = lineBetween(sideOf(letters), from, to)
      .map((cell) => letters[cell])
      .join('');
    return open.filter((word) => state.words[word]?.tiles === text).map((word) => ({ word, from, to }));
  };
  const found = [spelled(from, to), spelled(to, from)].find(({ length }) => length > 0);
  return found && { ...state, found: [...state.found, ...found] };
}

/** Marks where a word starts. If one is marked already, it gives that word away. */
function hint(state: WordSearchState): WordSearchState | undefined {
  const open = openWords(state);
  const marked = open.find((word) => state.hints.includes(word));
  const hinted = { ...state, hints: [...state.hints, marked ?? (open[0] as number)] };
  if (marked === undefined) return hinted;
  const cells = placeOf(state, marked);
  return find(hinted, cells[0] ?? 0, cells.at(-1) ?? 0);
}

function isWon({ found, words }: WordSearchState): boolean {
  return found.length === words.length;
}

export const wordSearchRules: Rules<WordSearchPuzzle, WordSearchState, WordSearchAction> = {
  version: 1,
  leaderboardSize: 10,
  isGame: (value): value is WordSearchGame => validateWordSearchGame(value),

  checkStart(puzzle, start): string | undefined {
    const spell = ({ level, grids, words, found, hints, at }: WordSearchState): string =>
      JSON.stringify([
        level,
        grids,
        words.map(({ word, tiles, grid }) => [word, tiles, grid]),
        found,
        hints,
        at,
      ]);
    return spell(start) === spell(deal(puzzle))
      ? undefined
      : 'it does not start with the grid of this puzzle';
  },

  apply(state, move): Outcome<WordSearchState> {
    if (isWon(state)) return { ok: false, reason: 'the game is over' };
    const next = move.type === 'hint' ? hint(state) : find(state, move.from, move.to);
    if (!next) return { ok: false, reason: 'its letters spell no word that is still to be found' };
    return { ok: true, state: { ...next, at: move.at } };
  },

  status: (state) => (isWon(state) ? 'won' : 'playing'),
  division: ({ level }) => DIVISIONS[level],
  score: (state) =>
    isWon(state) ? { unit: 'time', value: timeOf(state), milliseconds: timeOf(state) } : undefined,

  checklist(state): Checklist {
    const open = new Set(unfound(state));
    const isMissed = (word: number): boolean => open.has(word) || wasGivenAway(state, word);
    const those = (missed: boolean): string[] =>
      state.words.flatMap(({ word }, index) => (isMissed(index) === missed ? word : [])).sort();
    return { found: those(false), missed: those(true) };
  },
};
