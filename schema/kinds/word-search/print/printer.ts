/** @needs site */

import { createRandom } from '../../../game/random.ts';
import { loadDictionary } from '../../../lists/dictionary.ts';
import { hideWords } from '../../../lists/hide-words.ts';
import { placesOf, sideOf } from '../../../lists/straight-lines.ts';
import type { Printer, PrintJob } from '../../../print/printer.ts';
import { drawSearches, type Search } from '../../../print/search-sheets.ts';
import type { WordSearchPuzzle } from '../../../puz/puzzle.ts';
import { clueOf, gridsOf, rowsOf, wordsOf } from '../grids.ts';

export const printer: Printer<WordSearchPuzzle> = {
  nameIn: ({ sheets }) => sheets.searchName,
  print: async ({ puzzle }, pages) => ({
    summary: drawSearches(pages, searchesOf(puzzle), puzzle.level, puzzle.language),
    warnings: [],
  }),
  otherLayouts,
};

/** With a filler drawn at random, no two come out alike. */
async function* otherLayouts({
  puzzle,
  id,
  platform,
}: PrintJob<WordSearchPuzzle>): AsyncGenerator<WordSearchPuzzle> {
  const dictionary = await loadDictionary(platform.readAsset, puzzle.language);
  const random = createRandom(Number.parseInt(id.slice(0, 8), 16));
  const words = wordsOf(puzzle);
  const all = [...new Set(words.map(({ tiles }) => tiles))];
  for (;;) {
    const grids = hideWords(all, puzzle.level, dictionary, random);
    yield {
      ...puzzle,
      entries: puzzle.entries.map((entry, index) => ({
        ...entry,
        part: grids.findIndex(({ places }) => places.has(words[index]?.tiles as string)) + 1,
      })),
      letters: grids.flatMap(rowsOf),
    };
  }
}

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
