import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCommonWords } from '../../../tools/dev/build/word-sources.ts';
import { graphOf, isPath, spell } from './graph.ts';
import { findPath } from './search.ts';
import { puzzleWith, rules, searchWordOf, sourceWords, stateWith } from './testing/games.ts';

const allowed = sourceWords.filter((word) => !rules.isBlocked(word));
const named = new Set(await readCommonWords());
const common = allowed.filter((word) => named.has(word));

/** Shares nothing with the game: it tries every word in turn, on tiles placed by their centres. */
function bruteForce({ letters, rows }, words) {
  const tiles = [...letters].map((letter, cell) => {
    const x = Math.floor(cell / rows);
    return { letter, x, y: (cell % rows) + (x % 2 === 0 ? 0.5 : 0) };
  });
  for (const tile of tiles) {
    tile.near = tiles.filter(({ x, y }) => Math.hypot(x - tile.x, y - tile.y) < 1.2);
  }
  const fits = (word, among, used) =>
    word.length === used.length ||
    among.some(
      (tile) =>
        tile.letter === word[used.length] && !used.includes(tile) && fits(word, tile.near, [...used, tile]),
    );
  const starts = {};
  for (const tile of tiles) starts[tile.letter] = [...(starts[tile.letter] ?? []), tile];

  const groups = { aeilnorstu: 1, dg: 2, bcmp: 3, fhvwy: 4, k: 5, jx: 8, qz: 10 };
  const value = (letter) => Object.entries(groups).find(([group]) => group.includes(letter))[1];
  const score = (word) =>
    [...word].reduce(
      (sum, letter, i) => Math.floor((sum + value(letter)) * (i < 3 ? 1 : i < 9 ? 1.5 : 1.25)),
      0,
    );

  // Most words fail in their first letters, which they share with many others.
  const fitting = new Map();
  const isOnBoard = (text) => fits(text, starts[text[0]] ?? [], []);
  const begins = (start) => fitting.get(start) ?? fitting.set(start, isOnBoard(start)).get(start);

  return words
    .filter((word) => begins(word.slice(0, 3)) && isOnBoard(word))
    .sort()
    .map((word) => ({ word, points: score(word) }))
    .sort((a, b) => b.points - a.points)[0];
}

test.each([
  [11, 7, 30],
  [3, 3, 10],
  [4, 9, 5],
  [20, 20, 2],
])('the Search Word of %ix%i boards is the one that brute force finds', (columns, rows, boards) => {
  for (let seed = 0; seed < boards; seed++) {
    const state = rules.deal(puzzleWith({ columns, rows }), seed);
    expect(rules.lexiconOf(state).bestWord(state), `seed ${seed}`).toEqual(bruteForce(state, allowed));
    expect(searchWordOf(state), `seed ${seed}`).toEqual(bruteForce(state, common));
  }
});

test('listed words take part in the search', () => {
  const words = ['jupiter', 'zyx', 'hogwarts', 'eee', 'tatooine'];
  const winners = [];
  for (let seed = 0; seed < 8; seed++) {
    const state = rules.deal(puzzleWith({ words }), seed);
    expect(searchWordOf(state), `seed ${seed}`).toEqual(bruteForce(state, [...common, ...words]));
    winners.push(searchWordOf(state).word);
  }
  expect(winners.some((word) => words.includes(word))).toBe(true);
});

test('a board without a word has no Search Word', () => {
  expect(searchWordOf(stateWith(['qqq', 'qqq', 'qqq']))).toBeUndefined();
});

test('words made to have billions of paths do not hang the search or the tracing', () => {
  const word = `${'a'.repeat(29)}b`;
  const state = stateWith(Array(11).fill('aaaaaaa'), { list: [word] });
  expect(searchWordOf(state)).toBeUndefined();
  expect(findPath(graphOf(state), state.letters, word).length).toBeLessThan(word.length);
});

test('typing finds a path for anything that can be traced, and keeps to the tiles already chosen', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(76), fc.array(fc.nat(5), { maxLength: 12 }), (seed, first, turns) => {
      const state = rules.deal(puzzleWith(), seed);
      const graph = graphOf(state);
      const walk = [first];
      for (const turn of turns) {
        const next = graph[walk.at(-1)][turn];
        if (next !== undefined && !walk.includes(next)) walk.push(next);
      }
      const text = spell(state.letters, walk);
      const path = findPath(graph, state.letters, text);
      expect(isPath(graph, path)).toBe(true);
      expect(spell(state.letters, path)).toBe(text);
      expect(findPath(graph, state.letters, text, walk)).toEqual(walk);
    }),
  );
});
