/** @needs maker */

import { UsageError } from '../../../errors.ts';
import { baseOf, dictionaryFileOf } from '../../../lists/alphabet.ts';
import { type Dictionary, loadDictionary } from '../../../lists/dictionary.ts';
import type { Editing, Made, Maker, Platform, Recipe } from '../../../make/maker.ts';
import { dedicationOf } from '../../../make/maker.ts';
import { coded } from '../../../messages/coded.ts';
import type { Fault } from '../../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import schema from '../options.schema.json' with { type: 'json' };
import { judgeEntry } from '../usable.ts';
import { readWordList } from './list.ts';

const editing: Editing<'words'> = {
  sourceOptions: ['column', 'language'],
  shown: ({ puzzle: { columns, rows } }) => ({ board: { columns, rows } }),
  apply: ({ puzzle }, { board = schema.properties.board.default }) => ({
    puzzle: { ...puzzle, ...board },
    warnings: [],
  }),
};

export const maker: Maker<'words'> = { make, editing, review };

/** Each is loaded once, since a batch or a `validate` may go through thousands of lists. */
const dictionaries = new Map<string, Promise<Dictionary>>();

function dictionaryFor({ readAsset }: Platform, language: string | undefined): Promise<Dictionary> {
  const dictionary = dictionaries.get(baseOf(language)) ?? loadDictionary(readAsset, language);
  dictionaries.set(baseOf(language), dictionary);
  return dictionary;
}

async function make({ source, name, options }: Recipe<'words'>, platform: Platform): Promise<Made> {
  const { seed, language, untimed, board = schema.properties.board.default } = options;
  const { columns, rows } = board;
  if (!source && (untimed || !dictionaryFileOf(language))) {
    throw new UsageError(
      untimed ? coded('untimedNeedsList') : coded('languageNeedsList', { language: String(language) }),
    );
  }
  const list = source && (await readWordList(source, options, await dictionaryFor(platform, language)));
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
      ...(list && { words: list.words }),
    }),
    files: new Map(),
    warnings: list?.warnings ?? [],
  };
}

/** The blocked words of a list. The reader refuses a word that is unusable for any other reason. */
async function review({ columns, rows, words, language }: WordsPuzzle, platform: Platform): Promise<Fault[]> {
  if (!words) return [];
  const { isBlocked } = await dictionaryFor(platform, language);
  return words.flatMap((word, index): Fault[] => {
    const verdict = judgeEntry(word, { tiles: columns * rows, language, isBlocked });
    return 'refusal' in verdict
      ? [{ key: 'words', index, code: 'word-blocked', message: verdict.refusal.message }]
      : [];
  });
}
