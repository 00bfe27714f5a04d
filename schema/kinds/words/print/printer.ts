/** @needs site */

import { InputError } from '../../../errors.ts';
import { createRandom } from '../../../game/random.ts';
import { capitals } from '../../../lists/alphabet.ts';
import { loadDictionary } from '../../../lists/dictionary.ts';
import { hideWords } from '../../../lists/hide-words.ts';
import { judgeWord } from '../../../lists/usable.ts';
import { coded } from '../../../messages/coded.ts';
import type { Pages, Printed, Printer, PrintJob } from '../../../print/printer.ts';
import { drawSearches } from '../../../print/search-sheets.ts';
import type { WordsPuzzle } from '../../../puz/puzzle.ts';

export const printer: Printer<WordsPuzzle> = {
  nameIn: ({ sheets }) => sheets.searchName,
  print,
  otherLayouts,
};

async function* otherLayouts({ puzzle, id }: PrintJob<WordsPuzzle>): AsyncGenerator<WordsPuzzle> {
  for (let seed = seedOf(puzzle, id) + 1; ; seed++) yield { ...puzzle, seed };
}

function seedOf({ seed }: WordsPuzzle, id: string): number {
  return seed ?? Number.parseInt(id.slice(0, 8), 16);
}

/** Wordless cannot be played on paper, so its list is printed as a word search. */
async function print(
  { puzzle, id, options, platform }: PrintJob<WordsPuzzle>,
  pages: Pages,
): Promise<Printed> {
  const { language, words = [] } = puzzle;
  const { level = 'medium' } = options;
  const dictionary = await loadDictionary(platform.readAsset, language);
  const judged = words.map((word) => ({
    word: language ? word : capitals(word),
    ...judgeWord(word, { language, isBlocked: dictionary.isBlocked }),
  }));
  const list = [
    ...new Map(judged.filter((entry) => 'tiles' in entry).map((entry) => [entry.word, entry])).values(),
  ];
  if (list.length === 0) throw new InputError(coded('noList'));
  const random = createRandom(seedOf(puzzle, id));
  const searches = hideWords([...new Set(list.map(({ tiles }) => tiles))], level, dictionary, random).map(
    (grid) => ({ ...grid, list: list.filter(({ tiles }) => grid.places.has(tiles)) }),
  );
  return {
    summary: drawSearches(pages, searches, level, language),
    warnings: judged.flatMap((entry) => ('refusal' in entry ? entry.refusal : [])),
  };
}
