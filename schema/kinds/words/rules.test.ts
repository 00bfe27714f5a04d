import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../../tools/system/read-asset.ts';
import { judge } from '../../game/replay.ts';
import { packDictionary } from '../../lists/dictionary.ts';
import { ENGLISH } from '../../lists/letters.ts';
import { secondsLeft } from './clock.ts';
import { plantedWord } from './deal.ts';
import { graphOf } from './graph.ts';
import { loadWordsRules } from './rules.ts';
import { listedFound, wordsMissed, wordsPlayed } from './summary.ts';
import { after, pathOf, puzzleWith, rules, searchWordOf, stateWith, wordMove } from './testing/games.ts';

const BOARD = ['xcatv', 'vvvvv', 'jquiz'];

/** Plays the Search Word every two seconds, then lets the clock run out. */
function playGame(puzzle, seed, words) {
  const start = rules.deal(puzzle, seed);
  const moves = [];
  let state = start;
  for (let turn = 1; turn <= words; turn++) {
    moves.push(wordMove(state, searchWordOf(state).word, turn * 2000));
    state = after(state, moves.at(-1));
  }
  moves.push({ type: 'end', at: 9_000_000 });
  return { game: { start, moves }, end: after(state, moves.at(-1)) };
}

describe('the board', () => {
  test('even columns sit lower, and a tile touches up to six others', () => {
    const graph = graphOf({ columns: 11, rows: 7 });
    expect(graph[0]).toEqual([1, 7, 8]);
    expect(graph[7]).toEqual([0, 8, 14]);
    expect(graph[17]).toEqual([10, 11, 16, 18, 24, 25]);
    expect(graph[76]).toEqual([69, 75]);
  });

  test("a word's tiles vanish, those above fall, and the others stay", () => {
    const state = stateWith(BOARD);
    expect(after(state, wordMove(state, 'cat')).letters).toMatch(/^...xvvvvvvjquiz$/);
  });

  test.each([
    ['a tile twice', [1, 2, 1]],
    ['tiles that do not touch', [12, 1, 2]],
    ['a tile off the board', [15]],
    ['no word', [0, 1, 2]],
    ['two letters', [2, 3]],
    ['no tiles', []],
  ])('%s is refused', (_, path) => {
    expect(rules.apply(stateWith(BOARD), { type: 'word', path, at: 0 }).ok).toBe(false);
  });

  test('a board left with no word is replaced', () => {
    const replaced = Array.from({ length: 20 }, (_, random) => {
      const state = stateWith(['cat', 'qqq', 'qqq'], { random });
      const next = after(state, wordMove(state, 'cat'));
      expect(rules.lexiconOf(next).bestWord(next)).toBeDefined();
      expect(next.letters.endsWith('qqqqqq')).toBe(next.deals === state.deals);
      return next.deals > state.deals;
    });
    expect(replaced).toContain(true);
  });

  test('new letters cost nothing', () => {
    const state = stateWith(BOARD, { score: 20, ticks: 60_000 });
    const next = after(state, { type: 'deal', at: 5000 });
    expect(next.letters).not.toBe(state.letters);
    expect([next.score, secondsLeft(next, 5000)]).toEqual([20, 20]);
  });

  test('a fixed seed gives everyone the same letters, and keeps doing so', () => {
    const puzzle = puzzleWith({ seed: 42 });
    expect(playGame(puzzle, 1, 5)).toEqual(playGame(puzzle, 2, 5));
    expect(rules.deal(puzzle, 1).letters.slice(0, 21)).toBe('daareoainncaoatcbfttd');
    expect(rules.deal(puzzleWith(), 1).letters).not.toBe(rules.deal(puzzleWith(), 2).letters);
  });
});

describe('scoring', () => {
  test('a word adds its points to the score and the clock, and the Search Word doubles them', () => {
    const state = stateWith(BOARD);
    const cat = after(state, wordMove(state, 'cat'));
    const quiz = after(state, wordMove(state, 'quiz'));
    expect([cat.score, secondsLeft(cat, 0)]).toEqual([5, 5]);
    expect([quiz.score, secondsLeft(quiz, 0)]).toEqual([66, 66]);
  });

  test('a Search Word is missed until it is played', () => {
    const state = stateWith(BOARD);
    const cat = after(state, wordMove(state, 'cat'));
    expect(wordsMissed(cat, ENGLISH)).toEqual([{ word: 'quiz', points: 66 }]);
    const quiz = after(cat, wordMove(cat, 'quiz'));
    expect(wordsMissed(quiz, ENGLISH).map(({ word }) => word)).not.toContain('quiz');
    expect(wordsPlayed(quiz).map(({ word }) => word)).toEqual(['quiz', 'cat']);
  });

  test('a word counts until the clock reaches zero, and the game ends at that moment', () => {
    const state = stateWith(BOARD, { score: 30, ticks: 90_000, at: 1000 });
    expect(rules.apply(state, wordMove(state, 'cat', 30_999)).ok).toBe(true);
    expect(rules.apply(state, wordMove(state, 'cat', 31_000))).toEqual({
      ok: false,
      reason: 'the clock has run out',
    });
    const end = after(state, { type: 'end', at: 40_000 });
    expect(rules.status(end)).toBe('finished');
    expect(rules.score(end)).toEqual({ unit: 'points', value: 30, milliseconds: 31_000 });
    expect(rules.apply(end, { type: 'deal', at: 40_000 }).ok).toBe(false);
  });

  test('a game with no word is not ranked', () => {
    expect(rules.score(after(stateWith(BOARD), { type: 'end', at: 1 }))).toBeUndefined();
  });
});

describe('listed words', () => {
  test('one is always on the board, and each comes up before any comes again', () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[b-hj-m]{3,12}$/), { minLength: 1, maxLength: 6 });
    const side = fc.integer({ min: 3, max: 11 });
    fc.assert(
      fc.property(words, side, side, fc.nat(), (list, columns, rows, seed) => {
        let state = rules.deal(puzzleWith({ words: list, columns, rows }), seed);
        expect(state.list.toSorted()).toEqual(list.filter((word) => word.length <= columns * rows).sort());
        for (const _ of state.list) state = after(state, wordMove(state, plantedWord(state)));
        expect(listedFound(state)).toBe(state.list.length);
        if (state.list.length > 0) expect(pathOf(state, plantedWord(state))).toBeDefined();
      }),
    );
  });

  test('the planted word outlasts other words, and new letters bring the next', () => {
    let state = rules.deal(puzzleWith({ words: ['zed', 'jux'] }), 3);
    const planted = plantedWord(state);
    for (let turn = 0; turn < 30; turn++) {
      const { word } = rules.lexiconOf(state).bestWord(state);
      if (word === planted) break;
      state = after(state, wordMove(state, word));
      expect(pathOf(state, planted)).toBeDefined();
    }
    expect(state.turns).toBeGreaterThan(10);
    expect(plantedWord(after(state, { type: 'deal', at: 0 }))).not.toBe(planted);
  });

  test('planting uses the new tiles before it changes any other', () => {
    const state = stateWith(BOARD, { list: ['cat', 'yak'], planted: 0 });
    expect(after(state, wordMove(state, 'cat')).letters).toMatch(/^(yak|kay)xvvvvvvjquiz$/);
  });

  test('a word as long as the board is planted', () => {
    const word = 'abcdefghijklmnopqrstuvwxy';
    for (let seed = 0; seed < 10; seed++) {
      expect(
        pathOf(rules.deal(puzzleWith({ columns: 5, rows: 5, words: [word] }), seed), word),
      ).toBeDefined();
    }
  });

  test('a blocked word in a hand-written list is neither planted nor accepted', () => {
    expect(rules.deal(puzzleWith({ words: ['shit', 'fuckwits', 'comet'] }), 1).list).toEqual(['comet']);
    const state = stateWith(['shit', 'jjjj', 'jjjj'], { list: ['shit'] });
    expect(rules.apply(state, wordMove(state, 'shit')).ok).toBe(false);
    expect(searchWordOf(state).word).toBe('hit');
  });
});

describe('a game that nobody vouches for', () => {
  const puzzle = puzzleWith({ words: ['comet', 'orbit'] });
  const { game, end } = playGame(puzzle, 7, 10);

  test('gets the score that its moves earn', async () => {
    expect(await judge(rules, puzzle, JSON.parse(JSON.stringify(game)))).toMatchObject({
      ok: true,
      score: { unit: 'points', value: end.score },
    });
  });

  test.each([
    { score: 9000 },
    { ticks: 9000 },
    { letters: 'e'.repeat(77) },
    { list: ['zzz'] },
    { random: 1 },
    { seed: 8 },
  ])('is refused with a start that has %j', async (change) => {
    expect(await judge(rules, puzzle, { ...game, start: { ...game.start, ...change } })).toEqual({
      ok: false,
      reason: 'it does not start with the letters that this puzzle deals',
    });
  });

  test("is refused when it ignores the puzzle's seed", async () => {
    expect((await judge(rules, { ...puzzle, seed: 8 }, game)).ok).toBe(false);
  });

  test('is not a game when its letters do not fill its board', () => {
    expect(rules.isGame({ start: { ...game.start, rows: 8 }, moves: [] })).toBe(false);
  });

  test.each([
    [11, 7, 1000],
    [30, 30, 333],
  ])('on a %ix%i board ends after %i turns', (columns, rows, turns) => {
    const deal = { type: 'deal', at: 0 };
    const last = after({ ...rules.deal(puzzleWith({ columns, rows }), 1), turns: turns - 2 }, deal);
    expect([rules.status(last), rules.status(after(last, deal))]).toEqual(['playing', 'finished']);
  });
});

test('a saved state plays on under another dictionary', async () => {
  const other = await loadWordsRules(async () => packDictionary(['cat', 'quiz'], ['cat', 'quiz'], ['quiz']));
  const saved = JSON.parse(JSON.stringify(stateWith(BOARD, { score: 20 })));
  expect(other.isGame({ start: saved, moves: [] })).toBe(true);
  expect(other.lexiconOf(saved).searchWord(saved).word).toBe('cat');
  expect(other.apply(saved, wordMove(saved, 'cat'))).toMatchObject({ ok: true, state: { score: 30 } });
});

describe('a rare word that beats the Search Word', () => {
  const state = stateWith(['quoin', 'zzzzz', 'zzcat']);

  test('is not named, and both score double', () => {
    expect(searchWordOf(state).word).toBe('cat');
    expect(['quoin', 'cat'].map((word) => rules.pointsFor(state, word))).toEqual([60, 10]);
  });

  test('alone scores double in a game of the first edition, which is still a fair one', () => {
    expect(['quoin', 'cat'].map((word) => rules.pointsFor({ ...state, edition: undefined }, word))).toEqual([
      60, 5,
    ]);
    const puzzle = puzzleWith({ words: ['café', 'comet'] });
    const { edition, spellings, ...start } = rules.deal(puzzle, 4);
    expect([edition, spellings.length, rules.checkStart(puzzle, start)]).toEqual([2, 2, undefined]);
  });
});

test('a word that was blocked since still replays in a game of the first edition, and in no other', async () => {
  const spanish = await loadWordsRules(readAsset, 'es');
  const state = stateWith(['huevon', 'jjjjjj', 'jjjjjj'], { language: 'es' });
  const plays = (edition) => spanish.apply({ ...state, edition }, wordMove(state, 'huevon')).ok;
  expect([plays(undefined), plays(2)]).toEqual([true, false]);
});
