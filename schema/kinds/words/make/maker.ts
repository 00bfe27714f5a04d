import { dedicationOf } from '../../../make/dedication.ts';
import type { Editing, Made, Maker, Platform, Recipe } from '../../../make/maker.ts';
import type { Fault } from '../../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../../puz/puzzle.ts';
import { type Dictionary, loadDictionary } from '../dictionary.ts';
import schema from '../options.schema.json' with { type: 'json' };
import { judgeEntry } from '../usable.ts';
import { readWordList } from './list.ts';

const editing: Editing<'words'> = {
  sourceOptions: ['column'],
  shown: ({ puzzle: { columns, rows } }) => ({ board: { columns, rows } }),
  apply: ({ puzzle }, { board = schema.properties.board.default }) => ({
    puzzle: { ...puzzle, ...board },
    warnings: [],
  }),
};

export const maker: Maker<'words'> = { make, editing, review };

/** Loaded once, since a batch or a `validate` may go through thousands of lists. */
let dictionary: Promise<Dictionary> | undefined;

function dictionaryFor({ readAsset }: Platform): Promise<Dictionary> {
  dictionary ??= loadDictionary(readAsset);
  return dictionary;
}

async function make({ source, name, options }: Recipe<'words'>, platform: Platform): Promise<Made> {
  const { seed, board = schema.properties.board.default } = options;
  const { columns, rows } = board;
  const list = source && (await readWordList(source, options, await dictionaryFor(platform)));
  return {
    puzzle: {
      kind: 'words',
      version: 1,
      name,
      ...dedicationOf(options),
      columns,
      rows,
      ...(seed !== undefined && { seed }),
      ...(list && { words: list.words }),
    },
    files: new Map(),
    warnings: list?.warnings ?? [],
  };
}

/** The blocked words of a list. The reader refuses a word that is unusable for any other reason. */
async function review({ columns, rows, words }: WordsPuzzle, platform: Platform): Promise<Fault[]> {
  if (!words) return [];
  const { isBlocked } = await dictionaryFor(platform);
  return words.flatMap((word, index): Fault[] => {
    const verdict = judgeEntry(word, columns * rows, isBlocked);
    return 'refusal' in verdict
      ? [{ key: 'words', index, code: 'word-blocked', message: verdict.refusal }]
      : [];
  });
}
