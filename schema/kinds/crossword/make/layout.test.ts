import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf, layOut } from './layout.ts';

/** Draws the placements as rows of text, and reads them back with nothing of the code under test. */
function inspect(words, placements) {
  const rows = [];
  for (const { word, row, column, isDown } of placements) {
    for (const [step, letter] of [...words[word]].entries()) {
      const [y, x] = isDown ? [row + step, column] : [row, column + step];
      rows[y] ??= [];
      expect(rows[y][x] ?? letter).toBe(letter);
      rows[y][x] = letter;
    }
  }
  const width = Math.max(...rows.map(({ length }) => length));
  const across = Array.from(rows, (row) => Array.from({ length: width }, (_, x) => row[x] ?? ' ').join(''));
  const down = Array.from({ length: width }, (_, x) => across.map((row) => row[x]).join(''));
  function flood(y, x) {
    if (!rows[y]?.[x]) return;
    rows[y][x] = undefined;
    for (const [dy, dx] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])
      flood(y + dy, x + dx);
  }
  flood(placements[0].row, placements[0].column);
  return {
    runs: [...across, ...down].join(' ').match(/\S{2,}/g),
    isConnected: !rows.flat().some(Boolean),
    side: Math.max(width, rows.length),
  };
}

const lists = fc.constantFrom('ab', 'aeinrst', 'abcdefghijklmnopqrstuvwxyz', 'añжλ').chain((letters) =>
  fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 12 }), {
    minLength: 1,
    maxLength: 14,
  }),
);

test('each placed word is there once, every run of letters is one of them, and all hang together', () => {
  fc.assert(
    fc.property(lists, fc.nat(), (words, seed) => {
      const placements = layOut(words, seed);
      const { runs, isConnected } = inspect(words, placements);
      expect(new Set(placements.map(({ word }) => word)).size).toBe(placements.length);
      expect(runs.sort()).toEqual(placements.map(({ word }) => words[word]).sort());
      expect(isConnected).toBe(true);
    }),
    { numRuns: 60 },
  );
});

const GARDEN = 'acorn blossom carrot compost daisy hedge lavender nest petal pond robin snail'.split(' ');
const drawn = (words, seed) =>
  layOut(words, seed).map((placement) => ({ ...placement, word: words[placement.word] }));

test('an ordinary list is placed whole; the seed changes the layout, and the order of the list does not', () => {
  expect(drawn(GARDEN, 0)).toHaveLength(GARDEN.length);
  expect(drawn(GARDEN.toReversed(), 0)).toEqual(drawn(GARDEN, 0));
  expect(drawn(GARDEN, 1)).not.toEqual(drawn(GARDEN, 0));
});

test('the entries of a layout give that layout again, though their list had a word that found no place', () => {
  const rows = [...GARDEN, 'papa', 'papá', 'ffk', 'jkq'].map((word) => ({ word, clue: '?' }));
  const entries = entriesOf(rows, 'es', 0);
  expect(entries.length).toBeLessThan(rows.length);
  expect(entriesOf(entries, 'es', 0)).toEqual(entries);
  expect(entriesOf(entries.toReversed(), 'es', 0)).toEqual(entries);
});

test('the longest word is the one left out, if it shares no letter with the rest', () => {
  const placed = drawn(['zzzzzzzzzz', 'cat', 'tap', 'pin'], 0).map(({ word }) => word);
  expect(placed.sort()).toEqual(['cat', 'pin', 'tap']);
});

test('the largest list of the longest words stays within the largest grid', () => {
  const words = Array.from({ length: 100 }, (_, index) => (index * 7919 + 1e6).toString(2).padEnd(30, '01'));
  const placements = layOut(words, 0);
  const { runs, side } = inspect(words, placements);
  expect(runs).toHaveLength(placements.length);
  expect(side).toBeLessThanOrEqual(64);
});
