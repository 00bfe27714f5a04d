import { expect, test } from 'vitest';
import { advance, deadlineOf, levelOf, scoreForLevel, secondsLeft } from './clock.ts';

const scoring = (points, at = 0) => advance({ score: 0, ticks: 0, at: 0 }, at, points);

test.each([
  [0, 0],
  [29, 0],
  [30, 1],
  [99, 1],
  [100, 2],
  [199, 2],
  [200, 3],
  [1000, 11],
])('a score of %i is level %i', (score, level) => {
  expect(levelOf(score)).toBe(level);
  expect(scoreForLevel(level)).toBeLessThanOrEqual(score);
  expect(scoreForLevel(level + 1)).toBeGreaterThan(score);
  expect(levelOf(scoreForLevel(level + 1))).toBe(level + 1);
});

test('at level 0 the clock waits', () => {
  expect(secondsLeft(scoring(29), 3_600_000)).toBe(29);
  expect(deadlineOf(scoring(29))).toBe(Number.POSITIVE_INFINITY);
});

test('the countdown starts with the word that reaches 30, however long that took', () => {
  const timed = advance(scoring(20), 500_000, 10);
  expect(secondsLeft(timed, 510_000)).toBe(20);
  expect(deadlineOf(timed)).toBe(530_000);
  expect(secondsLeft(timed, 999_000)).toBe(0);
});

test.each([
  [100, 4],
  [200, 5],
  [300, 6],
  [600, 9],
])('at %i points, three seconds drain %i', (score, drained) => {
  expect(secondsLeft(scoring(score), 3000)).toBe(score - drained);
});

test('time before a level-up drains at the old rate', () => {
  const timed = advance(scoring(90), 30_000, 20);
  expect(secondsLeft(timed, 30_000)).toBe(80);
  expect(deadlineOf(timed)).toBe(30_000 + 60_000);
});
