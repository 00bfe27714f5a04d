import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runMaker } from '../../../tools/testing/makers.ts';
import { judge, replay } from '../../game/replay.ts';
import { runsIn } from '../../lists/testing/find-words.ts';
import { writePuz } from '../../puz/write.ts';
import { bytesSource } from '../../source.ts';
import { read } from '../../testing/library.ts';
import { wordSearch as kind } from './kind.ts';
import { currentGrid, deal, openWords, placeOf, wordSearchRules as rules } from './rules.ts';
import { contract } from './testing/contract.ts';

const make = async (text, options = {}) =>
  (await runMaker('word-search', bytesSource(Buffer.from(text), 'list.txt'), options)).puzzle;
const backwards = (word) => [...word].reverse().join('');
const STEPS = { easy: ['1,0', '0,1'], medium: ['1,0', '0,1', '1,1', '1,-1'] };

/** Read from the file's text, with no code of the kind's. */
function gridsIn(text) {
  const rows = [...text.matchAll(/- row: (.*)/g)].map(([, row]) => row);
  const grids = [];
  while (rows.length > 0) grids.push([...rows.splice(0, rows[0].length).join('')]);
  return grids;
}

function findAll(start) {
  const moves = [];
  for (let state = start; rules.status(state) === 'playing'; state = rules.apply(state, moves.at(-1)).state) {
    const cells = placeOf(state, openWords(state)[0]);
    moves.push({ type: 'find', from: cells[0], to: cells.at(-1), at: 1000 * (moves.length + 1) });
  }
  return { start, moves };
}

test.each([
  ['en', 'aeot'],
  ['es', 'añoe'],
  ['tr', 'ıişk'],
  ['ru', 'акой'],
])(
  'in %s, each word is in its grid once, the file reads back, and the game can be won',
  async (language, letters) => {
    // Few letters, so that words often turn up by chance.
    const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 8 });
    const lists = fc.uniqueArray(word, { minLength: 2, maxLength: 45, size: 'max' });
    await fc.assert(
      fc.asyncProperty(
        lists,
        fc.constantFrom('easy', 'medium', 'hard'),
        fc.nat(),
        async (list, level, seed) => {
          const puzzle = await make(list.join('\n'), { language, level, seed });
          const text = writePuz(puzzle);
          expect(await read(text)).toMatchObject({ diagnostics: [], sound: { puzzle } });
          expect(puzzle.entries.map(({ word }) => word)).toEqual(list);
          for (const [index, grid] of gridsIn(text).entries()) {
            const runs = runsIn(grid);
            const own = puzzle.entries.filter(({ part = 1 }) => part === index + 1).map(({ word }) => word);
            for (const word of own) {
              const found = runs.filter(({ text }) => text === word);
              expect(
                found.some(({ step }) => STEPS[level]?.includes(step) ?? true),
                word,
              ).toBe(true);
              const isInside = own.some(
                (other) => other !== word && `${other} ${backwards(other)}`.includes(word),
              );
              if (!isInside)
                expect(new Set(found.map(({ cells }) => String(cells.toSorted()))).size, word).toBe(1);
            }
          }
          expect(await judge(rules, puzzle, findAll(deal(puzzle)))).toMatchObject({
            ok: true,
            checklist: { missed: [] },
          });
        },
      ),
      { numRuns: 6 },
    );
  },
);

test('one list gives one grid, unless the seed differs', async () => {
  const [first, again, other] = await Promise.all(
    [{}, {}, { seed: 1 }].map((one) => make('comet\norbit', one)),
  );
  expect(again).toEqual(first);
  expect(other.letters).not.toEqual(first.letters);
});

test('a clue may be reworded with the scores kept, but not swapped for its word', () => {
  const { puzzle } = contract;
  const reworded = {
    ...puzzle,
    entries: puzzle.entries.with(0, { word: 'Moon', clue: 'It shines at night' }),
  };
  expect(kind.essence(reworded)).toEqual(kind.essence(puzzle));
  expect(kind.essence({ ...puzzle, show: 'words' })).not.toEqual(kind.essence(puzzle));
});

describe('a game', () => {
  const start = deal(contract.puzzle);
  const after = (...actions) =>
    replay(rules, { start, moves: actions.map((action) => ({ ...action, at: 5000 })) });
  const line = (from, to) => ({ type: 'find', from, to });

  test('takes a word from either end, and only once', () => {
    expect(after(line(3, 0)).state.found).toEqual([{ word: 0, from: 0, to: 3 }]);
    expect([after(line(0, 3), line(0, 3)).ok, after(line(0, 2)).ok, after(line(0, 99)).ok]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('adds time for each hint, and tells the teacher which word was given away', () => {
    const { state } = after({ type: 'hint' }, { type: 'hint' }, { type: 'hint' }, line(0, 12), line(9, 3));
    expect(rules.score(state)).toEqual({ unit: 'time', value: 95_000, milliseconds: 95_000 });
    expect(rules.checklist(state)).toEqual({ found: ['Mars', 'sun'], missed: ['Moon'] });
  });

  test('on a grid of its own making earns no score', async () => {
    const game = findAll({ ...start, words: start.words.slice(0, 1) });
    expect(await judge(rules, contract.puzzle, game)).toMatchObject({ ok: false });
  });

  test('finds two spellings of the same letters together', async () => {
    expect(findAll(deal(await make('papa\npapá\nmamá', { language: 'es' }))).moves).toHaveLength(2);
  });

  test('goes through its grids in order', async () => {
    const words = Array.from(
      { length: 40 },
      (_, index) => `qu${'bcdfg'[index % 5]}${'hjklmnpr'[index >> 3]}${'stvwxyzb'[index % 8]}`,
    );
    const game = findAll(deal(await make(words.join('\n'))));
    const gridAfter = (count) =>
      currentGrid(replay(rules, { ...game, moves: game.moves.slice(0, count) }).state);
    expect([19, 20, 40].map(gridAfter)).toEqual([0, 1, 1]);
  });
});

test.each([
  ['word: sun', 'word: sum', 9, 'word-not-hidden', /"sum" is not in the grid/],
  ['level: medium', 'level: easy', 9, 'word-not-hidden', /"sun".*"easy"/],
  ['word: sun', 'word: s1n', 9, 'word-unusable', /cannot be played/],
  ['rsbc', 'rsb', 13, 'letters-invalid', /3 letters, and its grid's first has 4/],
  ['rsbc', 'rs?c', 13, 'letters-invalid', /"\?" is not a letter/],
  ['  - row: sdfg\n', '', 11, 'letters-invalid', /square/],
])('a file with %j as %j is refused at its line', async (right, wrong, line, code, message) => {
  const { diagnostics } = await read(writePuz(contract.puzzle).replace(right, wrong));
  expect(diagnostics).toMatchObject([{ line, code, message: expect.stringMatching(message) }]);
});

test('rows may be typed in capitals, with spaces', async () => {
  const { sound } = await read(writePuz(contract.puzzle).replace('row: moon', 'row: M O O N'));
  expect(kind.essence(sound.puzzle)).toEqual(kind.essence(contract.puzzle));
});
