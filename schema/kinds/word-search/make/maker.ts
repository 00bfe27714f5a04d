/** @needs maker */

import { strToU8 } from 'fflate';
import { InputError, UsageError } from '../../../errors.ts';
import { createRandom } from '../../../game/random.ts';
import { loadDictionary } from '../../../lists/dictionary.ts';
import { hideWords } from '../../../lists/hide-words.ts';
import { atLine, readList } from '../../../lists/list.ts';
import { dedicationOf, type Made, type Maker, type Platform, type Recipe } from '../../../make/maker.ts';
import { coded } from '../../../messages/coded.ts';
import { quote } from '../../../messages/wording.ts';
import type { WordSearchPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import { rowsOf } from '../grids.ts';
import keys from '../keys.schema.json' with { type: 'json' };

const { maxItems: mostWords, items } = keys.properties.entries;
const LONGEST_CLUE = items.properties.clue.maxLength;

export const maker: Maker<'word-search'> = {
  make,
  editing: {
    sourceOptions: ['column', 'clues', 'sheet', 'language', 'level', 'seed'],
    shown: ({ puzzle: { level, seed, language } }) => ({ level, seed, language }),
  },
};

async function make({ source, name, options }: Recipe<'word-search'>, platform: Platform): Promise<Made> {
  if (!source) throw new UsageError(coded('searchNeedsList'));
  const { level = 'medium', show, seed } = options;
  const { readAsset } = platform;
  const { entries, language, warnings } = await readList(source, options, { readAsset, mostWords });
  const long = entries.find(({ clue = '' }) => clue.length > LONGEST_CLUE);
  if (long) {
    const reason = coded('clueTooLongToList', { word: quote(long.word), limit: LONGEST_CLUE });
    throw new InputError(atLine(source.label, long.line, reason));
  }

  const words = [...new Set(entries.map(({ tiles }) => tiles))];
  // The same list gives the same grid, so that making it again changes no file and loses no score.
  const random = createRandom(
    seed ?? Number.parseInt(platform.sha256(strToU8(words.join())).slice(0, 8), 16),
  );
  const grids = hideWords(words, level, await loadDictionary(readAsset, language), random);
  const puzzle = versioned<WordSearchPuzzle>({
    kind: 'word-search',
    version: 3,
    name,
    ...dedicationOf(options),
    ...(language && { language }),
    level,
    ...(show === 'words' && { show }),
    ...(seed !== undefined && { seed }),
    entries: entries.map(({ word, clue, tiles }) => ({
      word,
      ...(clue && { clue }),
      ...(grids.length > 1 && { part: grids.findIndex(({ places }) => places.has(tiles)) + 1 }),
    })),
    letters: grids.flatMap(rowsOf),
  });
  return { puzzle, files: new Map(), warnings };
}
