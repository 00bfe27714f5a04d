import { expect, test } from 'vitest';
import { judge, replay } from '../../game/replay.ts';
import { writePuz } from '../../puz/write.ts';
import { placesOf, read } from '../../testing/library.ts';
import { gridOf } from './grid.ts';
import { deal, crosswordRules as rules } from './rules.ts';
import { OAK } from './testing/contract.ts';

const write = (texts, from = 0) =>
  [...texts].map((text, step) => ({ type: 'write', square: from + step, text }));
const SOLUTION = write('acornaekst');
const gameOf = (actions, puzzle = OAK) => ({
  start: deal(puzzle),
  moves: actions.map((action, index) => ({ ...action, at: 1000 * (index + 1) })),
});
const after = (...given) => replay(rules, gameOf(...given)).state;

test('squares are numbered in reading order, whatever the order of the entries and wherever they start', () => {
  const entries = OAK.entries.map((entry) => ({ ...entry, row: entry.row + 4 })).reverse();
  const { rows, columns, words } = gridOf({ entries });
  expect([rows, columns]).toEqual([4, 5]);
  expect(words.map(({ number, direction, squares }) => `${number} ${direction} ${squares}`)).toEqual([
    '1 across 0,1,2,3,4',
    '2 down 2,5,7',
    '3 down 4,6,8,9',
  ]);
});

test('a solved grid scores its time, mistakes on the way and all', async () => {
  expect(await judge(rules, OAK, gameOf([...write('x'), ...SOLUTION]))).toEqual({
    ok: true,
    division: 'Without help',
    score: { unit: 'time', value: 11_000, milliseconds: 11_000 },
    checklist: { found: ['acorn', 'oak', 'nest'], missed: [] },
  });
});

test('a start with letters in it, or with an easier solution, earns nothing', async () => {
  for (const change of [{ written: [...'?cornaekst'] }, { solution: [...'a'] }]) {
    const game = gameOf(write('a'));
    expect(await judge(rules, OAK, { ...game, start: { ...game.start, ...change } })).toMatchObject({
      reason: expect.stringContaining('empty grid'),
    });
  }
});

test('a check marks wrong letters until they are rewritten, and leaves the game unranked', () => {
  const checked = [...write('akorm'), { type: 'check', squares: [0, 1, 2, 5] }];
  expect(after(checked).wrong).toEqual([1]);
  expect(after([...checked, ...write('x', 1)]).wrong).toEqual([]);
  const end = after([...checked, ...SOLUTION]);
  expect([rules.status(end), rules.score(end)]).toEqual(['won', undefined]);
});

test('a revealed square is fixed, and a word counts as found only if most of it was written', () => {
  const revealed = [...write('ac'), { type: 'reveal', squares: [0, 2, 5, 7] }];
  expect(after(revealed).revealed).toEqual([2, 5, 7]);
  expect(replay(rules, gameOf([...revealed, ...write('x', 2)])).ok).toBe(false);
  expect(rules.checklist(after([...revealed, ...write('rn', 3)]))).toEqual({
    found: ['acorn'],
    missed: ['oak', 'nest'],
  });
});

test.each([
  ['sc', 'won'],
  ['s', 'won'],
  ['c', 'playing'],
])('%j in a square that holds "sc" leaves the game %s', (text, status) => {
  const puzzle = { ...OAK, entries: [{ ...OAK.entries[0], word: '[sc]at' }] };
  expect(rules.status(after(write([text, 'a', 't']), puzzle))).toBe(status);
});

test.each([
  [{ word: 'elk' }, '10:5 entries-clash', /"elk" has another letter than "acorn" at row 1, column 3/],
  [{ word: 'orn', direction: 'across' }, '10:5 entries-clash', /lies on top of "acorn"/],
  [{ word: 'ram', column: 4 }, '15:5 entries-touch', /"nest" touches "ram" at row 2, column 5/],
  [{ word: 'o' }, '10:11 entry-unusable', /too short/],
  [{ word: 'o[ak' }, '10:11 entry-unusable', /brackets go in pairs/],
  [{ row: 63 }, '10:11 entry-unusable', /runs off the grid/],
  [{ clue: 'An Óak tree' }, '11:11 clue-holds-answer', /holds its answer/],
  [{ clue: undefined }, '10:5 key-missing', /has no "clue"/],
  [{ direction: 'up' }, '14:16 value-invalid', /"direction" must be across or down/],
])('an entry with %j is told at its line', async (change, place, message) => {
  const reading = await read(
    writePuz({ ...OAK, entries: OAK.entries.with(1, { ...OAK.entries[1], ...change }) }),
  );
  expect(placesOf(reading)).toEqual([place]);
  expect(reading.diagnostics[0].message).toMatch(message);
});

test('a circle needs a square', async () => {
  expect(placesOf(await read(writePuz({ ...OAK, circles: [{ row: 2, column: 1 }] })))).toEqual([
    '21:5 value-invalid',
  ]);
});
