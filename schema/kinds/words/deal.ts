import { createRandom, type Random } from '../../game/random.ts';
import type { WordsState } from '../../generated/words-game.js';
import { drawLetter } from '../../lists/letters.ts';
import { fallFrom, placeOf } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { plant } from './plant.ts';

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
