import { type Random, shuffled } from '../../game/random.ts';
import type { SliderState } from '../../generated/slider-game.js';
import { findLevel, MAX_OPTIMAL_SIDE } from './levels.ts';
import {
  DIRECTIONS,
  type Direction,
  distance,
  gapOf,
  manhattan,
  opposite,
  type Position,
  reversed,
  slide,
  solvedPosition,
  sourceOf,
} from './position.ts';
import { randomPosition } from './shuffle.ts';
import { shortestWithin } from './solver/optimal.ts';
import { HINT_BUDGET, solve } from './solver/solve.ts';
import { isFairShuffle, scrambledBy, startState, type Terms } from './start.ts';
import { createWalks } from './walks.ts';

/** A random deal of a level that the grid has. */
export function deal(terms: Terms, random: Random): SliderState {
  const { side, level } = terms;
  const par = findLevel(side, level)?.par;
  const solution = par === undefined ? dealShuffle(terms, random) : dealAtPar(terms, par, random);
  return startState(terms, scrambledBy(terms, solution) as Position, solution);
}

function dealAtPar(terms: Terms, par: number, random: Random): string {
  const { side, isMystery } = terms;
  const isLarge = side > MAX_OPTIMAL_SIDE;
  // A small grid has no room for a longer walk outward, and its deeper levels hide the picture anyway.
  if (isMystery && (isLarge || par <= side * side + 2)) return dealHiding(terms, par, random);
  return isLarge ? dealOutward(terms, par, random) : dealExact(terms, par, random);
}

/** Enough for a 4×4 to keep at most one tile at home, in a few milliseconds. */
const HIDING_TRIES = 100;

/** Of many walks outward, the one that shows least of the picture. Each move back takes a tile nearer home. */
function dealHiding(terms: Terms, par: number, random: Random): string {
  const tries = Array.from({ length: HIDING_TRIES }, () => {
    const route = dealOutward(terms, par, random);
    return { route, shown: exposureOf(terms.side, scrambledBy(terms, route) as Position) };
  });
  return tries.reduce((best, one) => (one.shown < best.shown ? one : best)).route;
}

/** Tiles at home count most, and then neighbours that are still side by side. */
function exposureOf(side: number, { tiles, blank }: Position): number {
  let exposure = 0;
  for (const [cell, tile] of tiles.entries()) {
    if (tile === blank) continue;
    if (tile === cell) exposure += tiles.length;
    if (tiles[cell + 1] === tile + 1 && (cell + 1) % side > 0) exposure++;
    if (tiles[cell + side] === tile + side) exposure++;
  }
  return exposure;
}

/**
 * Gives every position that is exactly `par` moves from solved the same chance, by drawing evenly from a larger
 * set that holds each of them once: all positions, or all walks of that length, whichever is smaller.
 */
function dealExact(terms: Terms, par: number, random: Random): string {
  const walks = createWalks(terms.side, terms.blank, par);
  const arrangements = solvedPosition(terms.side, terms.blank).tiles.reduce(
    (count, cell) => count * (cell + 1),
    1,
  );
  // Half of all arrangements are solvable, and half of those are an odd number of moves off par.
  const draw = walks.count < arrangements / 4 ? drawWalk : drawPosition;
  for (;;) {
    const route = draw();
    if (route?.length === par) return route;
  }

  function drawWalk(): string | undefined {
    // Many walks can lead to one position. Only the one that the solver itself would take back stands for it.
    const route = reversed(walks.draw(random));
    return shortestWithin(scrambledBy(terms, route) as Position, par) === route ? route : undefined;
  }

  function drawPosition(): string | undefined {
    const position = randomPosition(terms, random);
    return (par - manhattan(position)) % 2 === 0 ? shortestWithin(position, par) : undefined;
  }
}

/**
 * For grids too large to search: a random walk on which every move takes a tile further from home.
 * Its length equals the Manhattan distance, which no solution can beat.
 */
function dealOutward({ side, blank, isMystery }: Terms, par: number, random: Random): string {
  let stepsLeft = 0;
  function extend(position: Position, route: string): string | undefined {
    if (route.length === par) return route;
    const gap = gapOf(position);
    const isHome = (direction: Direction): number => {
      const source = sourceOf(side, gap, direction);
      return Number(position.tiles[source] === source);
    };
    const directions = shuffled<Direction>(DIRECTIONS, random);
    if (isMystery) directions.sort((a, b) => isHome(b) - isHome(a));
    for (const direction of directions) {
      const source = sourceOf(side, gap, direction);
      const tile = position.tiles[source];
      if (tile === undefined || distance(side, tile, gap) < distance(side, tile, source)) continue;
      const found =
        stepsLeft-- > 0 ? extend(slide(position, source), opposite(direction) + route) : undefined;
      if (found) return found;
    }
    return undefined;
  }
  for (;;) {
    // Starting again is quicker than backing all the way out of a dead end.
    stepsLeft = 20 * par;
    const route = extend(solvedPosition(side, blank), '');
    if (route) return route;
  }
}

function dealShuffle(terms: Terms, random: Random): string {
  for (;;) {
    const position = randomPosition(terms, random);
    if (isFairShuffle(terms.side, position)) return solve(position, HINT_BUDGET).route;
  }
}
