import { InputError } from '../../../errors.ts';
import { dedicationOf } from '../../../make/dedication.ts';
import type { Made, Maker, Platform, Recipe } from '../../../make/maker.ts';
import type { Source } from '../../../make/pictures.ts';
import type { Fault } from '../../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../../puz/puzzle.ts';
import { type Dictionary, loadDictionary } from '../dictionary.ts';
import keys from '../keys.schema.json' with { type: 'json' };
import schema from '../options.schema.json' with { type: 'json' };
import { findEntries } from './entries.ts';
import { readListFile } from './list-file.ts';
import { judgeEntry } from './usable.ts';

const REASONS_SHOWN = 20;

export const maker: Maker<'words'> = { make, review };

/** Loaded once, since a batch or a `validate` may go through thousands of lists. */
let dictionary: Promise<Dictionary> | undefined;

function dictionaryFor({ readAsset }: Platform): Promise<Dictionary> {
  dictionary ??= loadDictionary(readAsset);
  return dictionary;
}

async function make({ source, name, options }: Recipe<'words'>, platform: Platform): Promise<Made> {
  const { seed, board = schema.properties.board.default } = options;
  const { columns, rows } = board;
  const list = source && (await readWords(source, columns * rows, platform));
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

async function readWords(
  source: Source,
  tiles: number,
  platform: Platform,
): Promise<{ words: string[]; warnings: string[] }> {
  const { entries, notes } = findEntries(await readListFile(source));
  const { maxItems } = keys.properties.words;
  if (entries.length > maxItems) {
    throw new InputError(
      `${source.label}: it has ${entries.length} words, and a list holds at most ${maxItems}. Split it into shorter lists.`,
    );
  }

  const { isBlocked } = await dictionaryFor(platform);
  const words = new Set<string>();
  for (const { line, text } of entries) {
    const verdict = judgeEntry(text, tiles, isBlocked);
    if ('word' in verdict) words.add(verdict.word);
    else notes.push({ line, text: verdict.refusal });
  }
  const warnings = notes
    .sort((a, b) => a.line - b.line)
    .map(({ line, text }) => `${source.label}, line ${line}: ${text}`);

  if (words.size === 0) {
    const advice = `${source.label}: it has no word that can be used. Write one word a line, or put commas between them.`;
    throw new InputError([advice, ...warnings.slice(0, REASONS_SHOWN)].join('\n'));
  }
  return { words: [...words], warnings };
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
