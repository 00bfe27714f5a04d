import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../../schema/game/random.ts';
import { randomPosition } from '../../../schema/kinds/slider/shuffle.ts';
import { formatBoard, readBoard } from './notation.ts';

it.each([
  '  8 6 7 / 2 5 4 / 3 0 1 / ',
  '8,6,7/2,5,4/3,0,1',
  '8 6 7 2 5 4 3 0 1',
  '8, 6, 7, 2, 5, 4, 3, 0, 1',
  '8 6 7, 2 5 4, 3 0 1',
  '8 6 7;2 5 4;3 _ 1',
  '8 6 7|2 5 4|3 . 1',
  '8 6 7\\2 5 4\\3 x 1',
  '8 6 7\r\n2 5 4\r\n3 - 1',
  '08 06 07/02 05 04/03 __ 01',
  '8 6 7/2 5 4/3 9 1',
  '867254301',
  '867/254/3_1',
  '867 254 301',
  '[[8, 6, 7], [2, 5, 4], [3, 0, 1]]',
  '(8, 6, 7, 2, 5, 4, 3, 0, 1)',
  '“8\u00a06\u00a07/2 5 4/3 0 1”\u200b',
  "'８ ６ ７／２ ５ ４／３ ０ １'",
])('reads %j', (text) => {
  expect(readBoard(text)).toEqual({ ok: true, position: { tiles: [7, 5, 6, 1, 4, 3, 2, 8, 0], blank: 8 } });
});

it.each([
  ['', 'the board is empty'],
  ['0', 'but this has 1 tile.'],
  ['1 2 3 4 5 6 7 8', 'but this has 8 tiles'],
  [[...Array(121).keys()].join(' '), 'from 2×2 to 10×10'],
  ['1 2 3/4 5/6 7 0', 'row 2 has 2 tiles'],
  ['1 2 3/4 5 0', 'It must be square'],
  ['1 2 3/4 five 6/7 8 0', '"five" is not a tile number'],
  ['1 2/-3 0', '"-3" is not a tile number'],
  ['1 2/3.5 0', '"3.5" is not a tile number'],
  ['1 2 3/4 5 5/7 8 0', '5 appears more than once, and 6 is missing'],
  ['1 2 3/4 5 6/7 12 0', '12 is too large, and 8 is missing'],
  ['1 2 3/4 5 6/8 7 0', 'is unsolvable'],
  ['1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0', 'but for 14 and 15, swapped'],
])('explains %j', (text, reason) => {
  expect(readBoard(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

it('reads back what it writes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 10 }), fc.nat(), (side, seed) => {
      const position = randomPosition({ side, blank: side * side - 1 }, createRandom(seed));
      expect(readBoard(formatBoard(position))).toEqual({ ok: true, position });
    }),
  );
});
