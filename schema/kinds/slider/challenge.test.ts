import { expect, it } from 'vitest';
import { replay } from '../../game/replay.ts';
import { makeChallenge, parseChallenge } from './challenge.ts';
import { gridOf, sliderRules } from './rules.ts';
import { puzzleOf, wonGame } from './testing/games.ts';

const ID = 'c0ffee00c0ffee00';

function challengeFor(puzzle, options) {
  const game = wonGame(puzzle, options);
  const won = replay(sliderRules, game).state;
  return { start: game.start, won, link: makeChallenge(won, ID) };
}

it.each([
  [2, 0, { level: 'easy', limit: 9, wasted: 2 }],
  [4, 15, { level: 'medium' }],
  [6, 7, { level: 'shuffle', limit: null }],
])('carries the deal, limit and score of side %i', (side, blank, options) => {
  const { start, won, link } = challengeFor(puzzleOf(side, blank), options);
  const expected = {
    ...start,
    unranked: 'challenge',
    toBeat: { moves: won.moves, milliseconds: won.milliseconds },
  };
  expect(encodeURIComponent(link)).toBe(link);
  expect(parseChallenge({ side, blank }, ID, link)).toEqual({ ok: true, start: expected });
  expect(parseChallenge({ side, blank }, ID, `${link}).`)).toEqual({ ok: true, start: expected });
});

it('refuses a link that is cut short, mistyped or for another grid', () => {
  const puzzle = puzzleOf(4);
  const { link } = challengeFor(puzzle, { level: 'medium' });
  const damaged = [...link].flatMap((letter, at) => [
    link.slice(0, at),
    link.slice(0, at) + (letter === '2' ? '3' : '2') + link.slice(at + 1),
  ]);
  expect(damaged.filter((text) => parseChallenge(gridOf(puzzle), ID, text).reason !== 'damaged')).toEqual([]);
  expect(parseChallenge({ side: 5, blank: 24 }, ID, link).reason).toBe('damaged');
});

it('refuses a link whose picture has been replaced', () => {
  const { link } = challengeFor(puzzleOf(3));
  expect(parseChallenge({ side: 3, blank: 8 }, 'decade00decade00', link).reason).toBe('replaced');
});

it('still reads a link of the first version', () => {
  expect(parseChallenge({ side: 2, blank: 3 }, ID, '1.warm-up.200.3.3000.64.s791cs').start).toMatchObject({
    tiles: [2, 0, 3, 1],
    level: 'warm-up',
    limit: 200,
    toBeat: { moves: 3, milliseconds: 3000 },
  });
});
