/** @needs site */

import { drawSearches, type Search } from '../../../lists/search-sheets.ts';
import { placesOf, sideOf } from '../../../lists/straight-lines.ts';
import type { Printer } from '../../../print/printer.ts';
import type { WordSearchPuzzle } from '../../../puz/puzzle.ts';
import { clueOf, gridsOf, wordsOf } from '../grids.ts';

export const printer: Printer<WordSearchPuzzle> = {
  print: async ({ puzzle }, pages) => ({
    summary: drawSearches(pages, searchesOf(puzzle), puzzle.level, puzzle.language),
    warnings: [],
  }),
};

/** The grids that the screen shows. */
function searchesOf(puzzle: WordSearchPuzzle): Search[] {
  const words = wordsOf(puzzle).map((word, index) => ({ ...word, clue: clueOf(puzzle, index) }));
  return gridsOf(puzzle).flatMap((letters, index) => {
    const list = words.filter(({ grid }) => grid === index);
    const places = placesOf(
      letters,
      list.map(({ tiles }) => tiles),
      puzzle.level,
    );
    return list.length > 0 ? { side: sideOf(letters), letters: [...letters], places, list } : [];
  });
}
