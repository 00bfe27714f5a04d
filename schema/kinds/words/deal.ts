import { createRandom, type Random } from '../../game/random.ts';
import type { WordsState } from '../../generated/words-game.js';
import { drawLetter } from '../../lists/letters.ts';
import { fallFrom, graphOf, placeOf, type Size } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { findPath } from './search.ts';

/** Nine in ten of even the smallest boards hold a word, so this is reached only with an empty dictionary. */
const MOST_DEALS = 100;

/** The listed word that is on the board for the player to find. */
export function plantedWord({ list, planted }: WordsState): string | undefined {
  return list[planted];
}

/** Turns to the next listed word that has not been played; once all have, they come round again. */
export function withNextPlanted(state: WordsState): WordsState {
  const { list, planted } = state;
  const played = new Set(state.played.map(({ word }) => word));
  for (let step = 1; step <= list.length; step++) {
    const next = (planted + step) % list.length;
    if (!played.has(list[next] as string)) return { ...state, planted: next };
  }
  return { ...state, planted: planted + 1 < list.length ? planted + 1 : 0 };
}

/** Replaces every tile, until the board holds a word. */
export function withNewLetters(state: WordsState, lexicon: Lexicon): WordsState {
  let next = state;
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    next = withTiles(next, new Array(state.columns * state.rows).fill(undefined), lexicon);
    if (hasWord(next, lexicon)) break;
  }
  return { ...next, deals: state.deals + 1 };
}

/** Removes a word's tiles, lets the others fall and drops in new ones. A board with no word is replaced. */
export function withoutTiles(state: WordsState, path: readonly number[], lexicon: Lexicon): WordsState {
  const standing = fallFrom(state, path).map((origin, cell) =>
    origin < 0 ? undefined : state.letters[cell - placeOf(cell, state).row + origin],
  );
  const next = withTiles(state, standing, lexicon);
  return hasWord(next, lexicon) ? next : withNewLetters(next, lexicon);
}

function hasWord(state: WordsState, lexicon: Lexicon): boolean {
  return (
    plantedWord(state) !== undefined || (lexicon.searchWord(state) ?? lexicon.bestWord(state)) !== undefined
  );
}

/** Draws a letter for each cell that has none, and sees that the planted word is on the board. */
function withTiles(
  state: WordsState,
  standing: readonly (string | undefined)[],
  { alphabet }: Lexicon,
): WordsState {
  const random = createRandom(state.random);
  const drawn = standing.map((letter) => letter ?? drawLetter(random, alphabet)).join('');
  const word = plantedWord(state);
  const letters = word ? plant(state, drawn, word, (cell) => !standing[cell], branch(random)) : drawn;
  return { ...state, letters, random: random.seed() };
}

/** A separate sequence, so that the work of planting does not shift the letters that follow. */
function branch(random: Random): Random {
  return createRandom(random.below(2 ** 32));
}

/** How many of the cheapest paths are kept at each letter. */
const BEAM = 32;
/** Turning over a tile that the player has seen. It outweighs the chance that picks among equal paths. */
const COST_OF_CHANGE = 1000;
const CHANCE = 30;

interface Step {
  cell: number;
  cost: number;
  before?: Step;
}

/**
 * The board with `word` on it. The word goes through tiles that are new or already right,
 * and changes as few of the others as it can. It must not be longer than the board has tiles.
 */
function plant(
  size: Size,
  letters: string,
  word: string,
  isNew: (cell: number) => boolean,
  random: Random,
): string {
  const graph = graphOf(size);
  if (findPath(graph, letters, word).length === word.length) return letters;

  function stepTo(cell: number, letter: string, before?: Step): Step {
    const change = isNew(cell) || letters[cell] === letter ? 0 : COST_OF_CHANGE;
    return { cell, before, cost: (before?.cost ?? 0) + change + random.below(CHANCE) };
  }

  let beam = cheapest(graph.map((_, cell) => stepTo(cell, word.charAt(0))));
  for (const letter of word.slice(1)) {
    const steps: Step[] = [];
    for (const before of beam) {
      for (const cell of graph[before.cell] ?? []) {
        if (!passesThrough(before, cell)) steps.push(stepTo(cell, letter, before));
      }
    }
    beam = cheapest(steps);
  }

  const tiles = [...letters];
  // On a board that the word nearly fills, every path in the beam may run into a corner.
  const path = beam[0] ? pathTo(beam[0]) : winding(size, word.length);
  for (const [index, cell] of path.entries()) tiles[cell] = word.charAt(index);
  return tiles.join('');
}

function cheapest(steps: Step[]): Step[] {
  return steps.sort((a, b) => a.cost - b.cost).slice(0, BEAM);
}

function passesThrough(last: Step, cell: number): boolean {
  for (let step: Step | undefined = last; step; step = step.before) if (step.cell === cell) return true;
  return false;
}

function pathTo({ cell, before }: Step): number[] {
  return before ? [...pathTo(before), cell] : [cell];
}

/** Down the first column, up the second, and so on. */
function winding(size: Size, length: number): number[] {
  return Array.from({ length }, (_, index) => {
    const { column, row } = placeOf(index, size);
    return column * size.rows + (column % 2 === 0 ? row : size.rows - 1 - row);
  });
}
