import { expect, test } from 'vitest';
import { replay } from '../../../schema/game/replay.ts';
import { sliderRules } from '../../../schema/kinds/slider/rules.ts';
import { puzzleOf, wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { verdictOn } from './verdict.ts';

/** A win in par, which is 4 moves and 4 seconds. */
function verdictOnPar({ hints = 0, ...start } = {}) {
  const won = wonGame(puzzleOf(3));
  const moves = won.moves.flatMap((move, index) =>
    index < hints ? [{ type: 'hint', at: move.at }, move] : move,
  );
  const game = { start: { ...won.start, ...start }, moves };
  const { summary, ...rest } = verdictOn(game, replay(sliderRules, game).state);
  return { text: summary.join(' '), ...rest };
}

const challenged = (moves, milliseconds) => ({ unranked: 'challenge', toBeat: { moves, milliseconds } });

test('a win without aid is perfect, and can be sent on', () => {
  expect(verdictOnPar()).toEqual({
    text: 'Solved in 4 moves and 0:04: par, a perfect game!',
    canChallenge: true,
  });
  expect(verdictOnPar(challenged(6, 1000))).toMatchObject({
    note: 'A challenge is not ranked.',
    canChallenge: true,
  });
});

test('a win by hints is not perfect, beats no challenge and cannot be sent on', () => {
  expect(verdictOnPar({ hints: 4, ...challenged(6, 9000) })).toEqual({
    text: 'Solved in 4 moves and 0:04. You took 4 hints. A game with a hint does not count against the challenge of 6 moves · 0:09.',
    note: 'A game with a hint is not ranked, and cannot be sent as a challenge.',
    canChallenge: false,
  });
  expect(verdictOnPar({ hints: 1 }).canChallenge).toBe(false);
});

test('a win with an undo beats no challenge', () => {
  const { start, moves } = wonGame(puzzleOf(3), { pace: 0 });
  const undo = { type: 'undo', cell: start.tiles.indexOf(start.blank), at: 0 };
  const game = { start: { ...start, ...challenged(6, 9000) }, moves: [moves[0], undo, ...moves] };
  const { summary, canChallenge } = verdictOn(game, replay(sliderRules, game).state);
  expect([summary.at(-1), canChallenge]).toEqual([expect.stringContaining('an undo does not count'), false]);
});

test('a retry is called one', () => {
  expect(verdictOnPar({ ...challenged(6, 9000), unranked: 'retry' })).toMatchObject({
    text: 'Solved in 4 moves and 0:04: par. On a retry, you beat the challenge of 6 moves · 0:09.',
    canChallenge: false,
  });
});

test.each([
  [4, 3999, 'You did not beat the challenge of 4 moves · 0:03.'],
  [4, 4000, 'You tied with the challenge of 4 moves · 0:04.'],
  [4, 4999, 'You tied with the challenge of 4 moves · 0:04.'],
  [4, 5000, 'You beat the challenge of 4 moves · 0:05.'],
  [6, 1000, 'You beat the challenge of 6 moves · 0:01.'],
])('against %i moves in %i ms', (moves, milliseconds, said) => {
  expect(verdictOnPar(challenged(moves, milliseconds)).text).toContain(said);
});
