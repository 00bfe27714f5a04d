import type { Random } from '../../game/random.ts';
import { graphOf, placeOf, type Size } from './graph.ts';
import { findPath } from './search.ts';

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
export function plant(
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
