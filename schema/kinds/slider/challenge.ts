import { type SliderState, validateSliderGame } from '../../generated/slider-game.js';
import { DIRECTIONS, type Direction, sideOf } from './position.ts';
import { faultOfStart, type Grid, scrambledBy } from './start.ts';

const VERSION = 1;

/** FNV-1a. It catches a link that was cut short or mistyped, or that belongs to another grid. */
function checksum({ side, blank }: Grid, text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of `${side}.${blank}.${text}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * The deal and score of a won game, as `version.level.limit.moves.milliseconds.route.checksum`. The route that
 * solves the deal is one number, in hexadecimal: a 1, then a base 4 digit for each move. No limit is 0.
 */
export function makeChallenge(won: SliderState): string {
  const route = [...won.solution].reduce(
    (sum, move) => sum * 4n + BigInt(DIRECTIONS.indexOf(move as Direction)),
    1n,
  );
  const text = [VERSION, won.level, won.limit ?? 0, won.moves, won.milliseconds, route.toString(16)].join(
    '.',
  );
  return `${text}.${checksum({ side: sideOf(won), blank: won.blank }, text)}`;
}

/** The game that a challenge starts, or undefined when it is damaged or for another grid. */
export function parseChallenge(grid: Grid, challenge: string): SliderState | undefined {
  // Mail and chat programs take the punctuation after a link for part of it.
  const fields = challenge.replace(/\W{1,4}$/, '').split('.');
  const [version, level, limit, moves, milliseconds, route = '', sum] = fields;
  const isWhole = sum === checksum(grid, fields.slice(0, -1).join('.'));
  if (!isWhole || Number(version) !== VERSION || !/^[\da-f]{1,5001}$/.test(route)) return undefined;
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
  return validateSliderGame(game) && !faultOfStart(grid, game.start) ? game.start : undefined;
}
