import { expect, test } from 'vitest';
import { solvedPosition } from '../../../../schema/kinds/slider/position.ts';
import { groupOf } from './colours.ts';

test.each([
  ['rows', 15, '0000111122223333'],
  ['fringe', 15, '0000011101220123'],
  ['fringe', 0, '3210221011100000'],
])('by %s with the blank at %i, the groups are %s', (by, blank, groups) => {
  const position = solvedPosition(4, blank);
  expect(position.tiles.map((tile) => groupOf(position, tile, by)).join('')).toBe(groups);
});
