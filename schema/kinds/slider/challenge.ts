import { type SliderState, validateSliderGame } from '../../generated/slider-game.js';
import { DIRECTIONS, type Direction, sideOf } from './position.ts';
import { faultOfStart, type Grid, scrambledBy } from './start.ts';

const VERSION = '2';

/** This much of a puzzle's identity tells it from the one that took its address. */
const IDENTITY_LENGTH = 8;

/** The game that a link starts. A link for another grid cannot be told from a damaged one. */
export type Challenge = { ok: true; start: SliderState } | { ok: false; reason: 'damaged' | 'replaced' };

type Result = Pick<SliderState, 'moves' | 'milliseconds'>;

/** FNV-1a. It catches a link that was cut short or mistyped, or that belongs to another grid. */
function checksum({ side, blank }: Grid, text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of `${side}.${blank}.${text}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * The deal and score of a won game, as `version.level.limit.moves.milliseconds.route.identity.checksum`. The
 * route that solves the deal is one number, in hexadecimal: a 1, then a base 4 digit for each move. No limit is
 * 0. Version 1 has no identity.
 */
export function makeChallenge(won: SliderState, puzzleId: string): string {
  const route = [...won.solution]
    .reduce((sum, move) => sum * 4n + BigInt(DIRECTIONS.indexOf(move as Direction)), 1n)
    .toString(16);
  const identity = puzzleId.slice(0, IDENTITY_LENGTH);
  const text = [VERSION, won.level, won.limit ?? 0, won.moves, won.milliseconds, route, identity].join('.');
  return `${text}.${checksum({ side: sideOf(won), blank: won.blank }, text)}`;
}

export function parseChallenge(grid: Grid, puzzleId: string, challenge: string): Challenge {
  const damaged = { ok: false, reason: 'damaged' } as const;
  // Mail and chat programs take the punctuation after a link for part of it.
  const fields = challenge.replace(/\W{1,4}$/, '').split('.');
  const isWhole = fields.pop() === checksum(grid, fields.join('.'));
  const [version, level, limit, moves, milliseconds, route = '', identity] = fields;
  if (!isWhole || (version !== '1' && version !== VERSION) || !/^[\da-f]{1,5001}$/.test(route))
    return damaged;
  if (version === VERSION && identity !== puzzleId.slice(0, IDENTITY_LENGTH)) {
    return { ok: false, reason: 'replaced' };
  }
  const digits = BigInt(`0x${route}`).toString(4).slice(1);
  const solution = Array.from(digits, (digit) => DIRECTIONS[Number(digit)]).join('');
  const start = {
    ...scrambledBy(grid, solution),
    level,
    limit: Number(limit) || null,
    solution,
    moves: 0,
    milliseconds: 0,
    status: 'playing',
    unranked: 'challenge',
    toBeat: { moves: Number(moves), milliseconds: Number(milliseconds) },
  };
  const game: unknown = { start, moves: [] };
  return validateSliderGame(game) && !faultOfStart(grid, game.start)
    ? { ok: true, start: game.start }
    : damaged;
}

/** Fewer moves win, then less time. Time counts in whole seconds, since that is all that either player sees. */
export function compareWithChallenge(result: Result, toBeat: Result): 'better' | 'tied' | 'worse' {
  const seconds = ({ milliseconds }: Result): number => Math.floor(milliseconds / 1000);
  const lead = toBeat.moves - result.moves || seconds(toBeat) - seconds(result);
  if (lead === 0) return 'tied';
  return lead > 0 ? 'better' : 'worse';
}
