import { describe, expect, it } from 'vitest';
import { judge, replay } from '../../game/replay.ts';
import { checkedRules as rules } from './checks.ts';
import { gapOf, isSolved, manhattan } from './position.ts';
import { scrambledBy, startState } from './start.ts';
import { dealOf, movesAlong, puzzleOf, wonGame } from './testing/games.ts';

const puzzle = puzzleOf(3);

function startFrom(solution, terms = {}) {
  const all = { side: 3, blank: 8, level: 'warm-up', limit: 200, ...terms };
  return startState(all, scrambledBy(all, solution), solution);
}

const play = (start, route) => replay(rules, { start, moves: movesAlong(start, route) }).state;
const act = (state, type) => rules.apply(state, { type, at: state.milliseconds }).state;

describe('a move', () => {
  it('slides only a tile beside the blank, and counts one', () => {
    const start = startFrom('ULUL');
    const outcomes = [...Array(10).keys()].map((cell) => rules.apply(start, { type: 'slide', cell, at: 5 }));
    expect(gapOf(start)).toBe(0);
    expect([...outcomes.keys()].filter((cell) => outcomes[cell].ok)).toEqual([1, 3]);
    expect(outcomes[3].state).toMatchObject({ moves: 1, milliseconds: 5, status: 'playing' });
  });

  it('wins on the last allowed move', () => {
    const end = play(startFrom('ULUL', { limit: 6 }), 'LRULUL');
    expect(rules.status(end)).toBe('won');
    expect(rules.score(end)).toEqual({ unit: 'moves', value: 6, milliseconds: 6000 });
  });

  it('loses on the last allowed move, after which nothing is accepted', () => {
    const end = play(startFrom('ULUL', { limit: 5 }), 'LRULU');
    expect([rules.status(end), rules.score(end)]).toEqual(['lost', undefined]);
    for (const action of [{ type: 'slide', cell: 8 }, { type: 'reset' }, { type: 'hint' }]) {
      expect(rules.apply(end, { ...action, at: 9000 })).toEqual({ ok: false, reason: 'the game is over' });
    }
  });

  it('never loses without a limit', () => {
    const start = startFrom('ULUL', { side: 5, blank: 24, limit: null });
    expect(play(start, 'LR'.repeat(150))).toMatchObject({ moves: 300, status: 'playing' });
  });
});

describe('an unranked game', () => {
  it('follows a reset, which solves the picture, keeps the count and does not win', () => {
    const reset = act(play(startFrom('ULUL'), 'L'), 'reset');
    expect(isSolved(reset)).toBe(true);
    expect(reset).toMatchObject({ moves: 1, status: 'playing' });
    const end = play(reset, 'RL');
    expect([end.status, end.moves, rules.score(end)]).toEqual(['won', 3, undefined]);
  });

  it('follows a hint, a retry or a challenge', () => {
    const start = startFrom('ULUL');
    for (const marked of [
      act(start, 'hint'),
      { ...start, unranked: 'retry' },
      { ...start, unranked: 'challenge' },
    ]) {
      const end = play(marked, 'ULUL');
      expect([end.status, end.moves, rules.score(end)]).toEqual(['won', 4, undefined]);
    }
  });
});

describe('a submitted game', () => {
  it('is scored under its level', async () => {
    expect(await judge(rules, puzzle, wonGame(puzzle, { level: 'hard', wasted: 2 }))).toEqual({
      ok: true,
      division: 'Hard · par 20',
      score: { unit: 'moves', value: 22, milliseconds: 22_000 },
    });
  });

  const fair = startFrom('ULUL');
  const padded = (start, level, par) => ({
    ...start,
    level,
    solution: start.solution + 'RL'.repeat((par - start.solution.length) / 2),
  });
  it('accepts a small grid with no limit, as a gift deals it', async () => {
    expect(await rules.checkStart(puzzle, { ...fair, limit: null })).toBeUndefined();
  });

  const large = puzzleOf(5);
  it.each([
    ['another size', puzzleOf(4), fair, 'another puzzle'],
    ['another blank', puzzleOf(3, 0), fair, 'another puzzle'],
    ['moves already made', puzzle, { ...fair, moves: 1 }, 'has been played'],
    ['a win already', puzzle, { ...fair, status: 'won' }, 'has been played'],
    ['a limit below par', puzzle, { ...dealOf(puzzle, { level: 'hard' }), limit: 19 }, 'too low'],
    ['a level that the grid lacks', puzzle, { ...fair, level: 'shuffle' }, 'no such level'],
    ['a wrong solution', puzzle, { ...fair, solution: 'LULU' }, 'does not solve'],
    ['a solution off the grid', puzzle, { ...fair, solution: 'UUUU' }, 'does not solve'],
    ['an easy deal under a hard name', puzzle, { ...fair, level: 'expert' }, 'does not belong to Expert'],
    ['a solved deal', puzzle, startFrom('RLRL'), 'does not belong'],
    [
      'a padded 3×3 solution',
      puzzle,
      padded(dealOf(puzzle, { level: 'hard' }), 'expert', 26),
      'does not belong',
    ],
    [
      'a padded 4×4 solution',
      puzzleOf(4),
      padded(dealOf(puzzleOf(4), { level: 'hard' }), 'expert', 50),
      'does not belong',
    ],
    ['a padded 5×5 solution', large, padded(dealOf(large), 'easy', 10), 'does not belong'],
    [
      'a shallow shuffle',
      large,
      { ...dealOf(large, { level: 'expert' }), level: 'shuffle', limit: null },
      'does not belong',
    ],
  ])('is refused for %s', async (_, target, start, reason) => {
    expect(await rules.checkStart(target, start)).toContain(reason);
  });

  it('keeps a deal whose par only a search can prove', async () => {
    const start = dealOf(puzzle, { level: 'expert' });
    expect(manhattan(start)).toBeLessThan(26);
    expect(await rules.checkStart(puzzle, start)).toBeUndefined();
  });

  it.each([
    { tiles: [0, 1, 2, 3, 4] },
    { tiles: [0, 1, 2, 3, 4, 5, 6, 7, 7] },
    { blank: 9 },
    { limit: 201 },
    { level: 'shuffle' },
    { solution: 'X' },
    { extra: true },
  ])('is not a game with %j', (change) => {
    expect(rules.isGame({ start: fair, moves: [] })).toBe(true);
    expect(rules.isGame({ start: { ...fair, ...change }, moves: [] })).toBe(false);
  });
});
