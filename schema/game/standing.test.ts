import { expect, test } from 'vitest';
import { sliderRules } from '../kinds/slider/rules.ts';
import { wonGame } from '../kinds/slider/testing/games.ts';
import { replay } from './replay.ts';
import { markOf, standingOf } from './standing.ts';

const PUZZLE = {
  kind: 'slider',
  number: 9,
  tiles: [9, 8, 7, 6, 5, 4, 3, 2, 'blank'].map((tile) => `${tile}.gif`),
};

test('a picture earns all, half with help, or nothing', () => {
  const { start, moves } = wonGame(PUZZLE);
  const after = (...played) => {
    const standing = standingOf(sliderRules, replay(sliderRules, { start, moves: played }).state);
    return [standing.outcome, standing.progress, markOf(standing)];
  };
  expect(after(...moves)).toEqual(['solved', 100, 100]);
  expect(after({ type: 'hint', at: 0 }, ...moves)).toEqual(['helped', 100, 50]);
  expect(after(...moves.slice(0, -1))).toEqual(['left', 87, 0]);
  expect(after({ type: 'reset', at: 0 })).toEqual(['left', 0, 0]);
});

test.each([
  ['playing', undefined, 'left'],
  ['finished', {}, 'lost'],
  ['won', {}, 'helped'],
])('words earn their share in a game that is %s', (status, score, outcome) => {
  const rules = {
    status: () => status,
    score: () => score,
    checklist: () => ({ found: ['a', 'b'], missed: ['c'] }),
  };
  const standing = standingOf(rules, {});
  expect([standing.outcome, markOf(standing)]).toEqual([outcome, 66]);
});
