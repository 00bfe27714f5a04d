import { createRandom, shuffled } from '../../game/random.ts';
import type { Outcome, ReadAsset, Rules, Status } from '../../game/rules.ts';
import { validateWordsGame, type WordsGame, type WordsState } from '../../generated/words-game.js';
import { tilesOf } from '../../lists/alphabet.ts';
import { loadDictionary } from '../../lists/dictionary.ts';
import { scoreWord } from '../../lists/letters.ts';
import { matchIn } from '../../lists/trie.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import { advance, deadlineOf } from './clock.ts';
import { plantedWord, withNewLetters, withNextPlanted, withoutTiles } from './deal.ts';
import { graphOf, isPath, type Size, spell } from './graph.ts';
import { createLexicon, type Lexicon } from './lexicon.ts';
import { checklistOf, hasFoundAll } from './summary.ts';

export type { WordsState };

export type WordsAction = { type: 'word'; path: number[] } | { type: 'deal' } | { type: 'end' };

const LONGEST_SPELLING = 60;

export interface WordsRules extends Rules<WordsPuzzle, WordsState, WordsAction> {
  /** `seed` is used when the puzzle has none of its own. */
  deal(puzzle: WordsPuzzle, seed: number): WordsState;
  lexiconOf(state: WordsState): Lexicon;
  /** What a word would score now. */
  pointsFor(state: WordsState, word: string): number;
  isBlocked(word: string): boolean;
}

/**
 * A game ends at this many words and deals. Each costs a search of the board, so this bounds the work
 * of checking a score. The clock, which only gets faster, ends real games long before.
 */
function mostTurns({ columns, rows }: Size): number {
  return Math.min(1000, Math.floor(300_000 / (columns * rows)));
}

/** The rules for puzzles that share the dictionary of `language`. */
export async function loadWordsRules(readAsset: ReadAsset, language?: string): Promise<WordsRules> {
  const dictionary = await loadDictionary(readAsset, language);
  // Every state of a game shares one list.
  const lexicons = new WeakMap<readonly string[], Lexicon>();

  function lexiconOf({ list }: WordsState): Lexicon {
    const lexicon = lexicons.get(list) ?? createLexicon(dictionary, list);
    lexicons.set(list, lexicon);
    return lexicon;
  }

  function deal(puzzle: WordsPuzzle, anySeed: number): WordsState {
    const { columns, rows, words = [], seed: fixedSeed, untimed, language } = puzzle;
    const seed = fixedSeed ?? anySeed;
    const random = createRandom(seed);
    const spellings = new Map<string, string>();
    for (const word of new Set(words)) {
      const tiles = tilesOf(word, language);
      // "papa" and "papá" are found together.
      spellings.set(
        tiles,
        spellings.has(tiles) ? `${spellings.get(tiles)} / ${word}`.slice(0, LONGEST_SPELLING) : word,
      );
    }
    const usable = [...spellings.keys()].filter(
      (word) => word.length <= columns * rows && !dictionary.isBlocked(word),
    );
    // Sorted first, so that the order of the file does not change the game.
    const list = shuffled(usable.sort(), random);
    const empty: WordsState = {
      columns,
      rows,
      seed,
      edition: 2,
      list,
      ...(language && { language }),
      ...((language || list.some((word) => spellings.get(word) !== word)) && {
        spellings: list.map((word) => spellings.get(word) as string),
      }),
      ...(untimed && { untimed }),
      planted: 0,
      letters: '',
      random: random.seed(),
      deals: 0,
      turns: 0,
      score: 0,
      ticks: 0,
      at: 0,
      played: [],
      searchWords: [],
      ended: false,
    };
    return withNewLetters(empty, lexiconOf(empty));
  }

  function pointsFor(state: WordsState, word: string): number {
    const lexicon = lexiconOf(state);
    const points = scoreWord(word, lexicon.alphabet);
    const isDouble = state.edition
      ? points >= (lexicon.searchWord(state)?.points ?? 0)
      : word === lexicon.bestWord(state)?.word;
    return isDouble ? 2 * points : points;
  }

  /** What every move does: it runs the clock, and notes the Search Word of the board that it leaves. */
  function takeTurn(state: WordsState, at: number, points: number): WordsState {
    const word = lexiconOf(state).searchWord(state)?.word;
    const isNew = word !== undefined && !state.searchWords.includes(word);
    return {
      ...state,
      ...advance(state, at, points),
      searchWords: isNew ? [...state.searchWords, word] : state.searchWords,
      turns: state.turns + 1,
      ended: state.turns + 1 >= mostTurns(state),
    };
  }

  function playWord(state: WordsState, path: number[], at: number): Outcome<WordsState> {
    if (!isPath(graphOf(state), path)) return refuse('its tiles do not form a path');
    const word = spell(state.letters, path);
    const lexicon = lexiconOf(state);
    // A game of the first edition may hold a word that has been blocked since.
    const wasWord = !state.edition && dictionary.trie && matchIn(dictionary.trie, word) === 'word';
    if (!wasWord && lexicon.match(word) !== 'word') return refuse('its tiles do not spell a word');
    const points = pointsFor(state, word);
    const scored = { ...takeTurn(state, at, points), played: [...state.played, { word, points }] };
    // With no clock, the list is the whole game.
    scored.ended ||= Boolean(state.untimed) && hasFoundAll(scored);
    const next = word === plantedWord(state) ? withNextPlanted(scored) : scored;
    return { ok: true, state: withoutTiles(next, path, lexicon) };
  }

  return {
    version: 1,
    leaderboardSize: 5,
    deal,
    lexiconOf,
    pointsFor,
    isBlocked: dictionary.isBlocked,

    isGame(value): value is WordsGame {
      if (!validateWordsGame(value)) return false;
      const { columns, rows, letters, list } = value.start;
      return letters.length === columns * rows && list.every((word) => word.length <= letters.length);
    },

    checkStart(puzzle, start): string | undefined {
      const dealt = deal(puzzle, start.seed);
      const fair = start.edition ? dealt : asFirstEdition(dealt, puzzle);
      const keys = Object.keys({ ...fair, ...start }) as (keyof WordsState)[];
      return keys.every((key) => JSON.stringify(start[key]) === JSON.stringify(fair[key]))
        ? undefined
        : 'it does not start with the letters that this puzzle deals';
    },

    apply(state, move): Outcome<WordsState> {
      if (state.ended) return refuse('the game is over');
      const deadline = deadlineOf(state);
      if (move.type === 'end') {
        return { ok: true, state: { ...takeTurn(state, Math.min(move.at, deadline), 0), ended: true } };
      }
      if (move.at >= deadline) return refuse('the clock has run out');
      if (move.type === 'word') return playWord(state, move.path, move.at);
      const next = withNextPlanted(takeTurn(state, move.at, 0));
      return { ok: true, state: withNewLetters(next, lexiconOf(state)) };
    },

    status(state): Status {
      if (!state.ended) return 'playing';
      return hasFoundAll(state) ? 'won' : 'finished';
    },
    division: ({ untimed }) => (untimed ? 'Untimed' : 'Against the clock'),
    checklist: checklistOf,
    score: ({ ended, score, at }) =>
      ended && score > 0 ? { unit: 'points', value: score, milliseconds: at } : undefined,
  };
}

/** How earlier releases dealt the same letters. Their games are still saved, and still sent in. */
function asFirstEdition(state: WordsState, { words = [], language }: WordsPuzzle): WordsState {
  const spellings = new Map(words.map((word) => [tilesOf(word, language), word]));
  return {
    ...state,
    edition: undefined,
    spellings: language ? state.list.map((word) => spellings.get(word) as string) : undefined,
  };
}

function refuse(reason: string): Outcome<WordsState> {
  return { ok: false, reason };
}
