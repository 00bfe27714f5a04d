import { createRandom } from '../../../game/random.ts';
import { deal } from '../deal.ts';
import { cellsAlong } from '../position.ts';
import { gridOf } from '../rules.ts';
import { HINT_BUDGET, solve } from '../solver/solve.ts';
import { dealSpeed } from '../speed/deal.ts';

/** A puzzle whose pictures do not exist. */
export function puzzleOf(side, blank = side * side - 1) {
  const tiles = Array.from({ length: side * side }, (_, cell) =>
    cell === blank ? 'blank.gif' : `t${cell}.gif`,
  );
  return { kind: 'slider', name: 'test', number: side * side, size: 100, thumbnail: 'thumbnail.gif', tiles };
}

export function dealOf(puzzle, { level = 'warm-up', limit = 200, seed = 1 } = {}) {
  return deal({ ...gridOf(puzzle), level, limit }, createRandom(seed));
}

/** The moves that play `route` from `start`, `pace` milliseconds apart. */
export function movesAlong(start, route, pace = 1000) {
  return cellsAlong(start, route).map((cell, index) => ({ type: 'slide', cell, at: (index + 1) * pace }));
}

/** A ranked win in par plus `wasted` moves, which must be even. */
export function wonGame(puzzle, { wasted = 0, pace = 1000, ...options } = {}) {
  const start = dealOf(puzzle, options);
  const [first] = start.solution;
  const thereAndBack = first + { U: 'D', D: 'U', L: 'R', R: 'L' }[first];
  return { start, moves: movesAlong(start, thereAndBack.repeat(wasted / 2) + start.solution, pace) };
}

/** A Speed solve of one tile at a time, `pace` milliseconds apart. */
export function speedSolve(puzzle, { seed = 1, pace = 100 } = {}) {
  const start = dealSpeed(gridOf(puzzle), seed);
  const moves = movesAlong(start, solve(start, HINT_BUDGET).route, pace);
  return { start, moves: moves.map(({ cell, at }) => ({ cell, at })) };
}
