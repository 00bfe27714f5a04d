/** @needs maker */

import type { Fault } from '../../../diagnostic.ts';
import { UsageError } from '../../../errors.ts';
import { dictionaryFileOf } from '../../../lists/alphabet.ts';
import { loadDictionary } from '../../../lists/dictionary.ts';
import { readList } from '../../../lists/list.ts';
import { judgeWord } from '../../../lists/usable.ts';
import type { Editing, Made, Maker, Platform, Recipe } from '../../../make/maker.ts';
import { dedicationOf } from '../../../make/maker.ts';
import { coded } from '../../../messages/coded.ts';
import type { WordsPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import keys from '../keys.schema.json' with { type: 'json' };
import schema from '../options.schema.json' with { type: 'json' };

const editing: Editing<'words'> = {
  sourceOptions: ['column', 'sheet', 'language'],
  shown: ({ puzzle: { columns, rows, language } }) => ({ board: { columns, rows }, language }),
  apply: ({ puzzle }, { board = schema.properties.board.default }) => ({
    puzzle: { ...puzzle, ...board },
    warnings: [],
  }),
};

export const maker: Maker<'words'> = { make, editing, review };

async function make({ source, name, options }: Recipe<'words'>, platform: Platform): Promise<Made> {
  const { seed, untimed, board = schema.properties.board.default } = options;
  const { columns, rows } = board;
  if (!source && (untimed || !dictionaryFileOf(options.language))) {
    throw new UsageError(
      untimed
        ? coded('untimedNeedsList')
        : coded('languageNeedsList', { language: String(options.language) }),
    );
  }
  const terms = {
    readAsset: platform.readAsset,
    mostWords: keys.properties.words.maxItems,
    longest: columns * rows,
  };
  const list = source && (await readList(source, options, terms));
  const language = list ? list.language : options.language;
  // A comma would divide a phrase in the file, and an English list is kept in lower case.
  const words = list?.entries.map(({ word }) => (language ? word : word.toLowerCase()).replace(/, ?/g, ' '));
  return {
    puzzle: versioned<WordsPuzzle>({
      kind: 'words',
      version: 1,
      name,
      ...dedicationOf(options),
      columns,
      rows,
      ...(seed !== undefined && { seed }),
      ...(language && { language }),
      ...(untimed && { untimed }),
      ...(words && { words }),
    }),
    files: new Map(),
    warnings: list?.warnings ?? [],
  };
}

/** The blocked words of a list. The reader refuses a word that is unusable for any other reason. */
async function review({ words, language }: WordsPuzzle, platform: Platform): Promise<Fault[]> {
  if (!words) return [];
  const { isBlocked } = await loadDictionary(platform.readAsset, language);
  return words.flatMap((word, index): Fault[] => {
    const verdict = judgeWord(word, { language, isBlocked });
    return 'refusal' in verdict
      ? [{ key: 'words', index, code: 'word-blocked', message: verdict.refusal.message }]
      : [];
  });
}
