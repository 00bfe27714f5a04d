import { InputError, UsageError } from '../../../schema/errors.ts';
import { loadDictionary } from '../../../schema/kinds/words/dictionary.ts';
import schema from '../../../schema/puzzle.schema.json' with { type: 'json' };
import { readAsset } from '../../system/read-asset.ts';
import { dedicationOf } from '../dedication.ts';
import type { KindOptions, Made, MakeOptions, Maker, Source } from '../maker.ts';
import { checkSeed } from '../seed.ts';
import { findEntries } from './entries.ts';
import { readListFile } from './list-file.ts';
import { judgeEntry } from './usable.ts';

const LIMITS = schema.definitions.words.properties;
const STANDARD_BOARD = { columns: 11, rows: 7 };
const REASONS_SHOWN = 20;

export const maker: Maker = {
  options: ['board', 'seed'],
  source: 'word list',
  nameWithoutSource: 'wordless',
  checkOptions,
  make,
};

function checkOptions({ board = STANDARD_BOARD, seed }: KindOptions): void {
  checkSeed(seed);
  for (const side of ['columns', 'rows'] as const) {
    const { minimum, maximum } = LIMITS[side];
    const count = board[side];
    if (!Number.isInteger(count) || count < minimum || count > maximum) {
      throw new UsageError(
        `A board has ${minimum} to ${maximum} ${side}, not ${count}. The standard board is 11x7.`,
      );
    }
  }
}

async function make(source: Source | undefined, options: MakeOptions): Promise<Made> {
  const { name, seed, board = STANDARD_BOARD } = options;
  const { columns, rows } = board;
  const list = source && (await readWords(source, columns * rows));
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

async function readWords(source: Source, tiles: number): Promise<{ words: string[]; warnings: string[] }> {
  const { entries, notes } = findEntries(await readListFile(source));
  const { maxItems } = LIMITS.words;
  if (entries.length > maxItems) {
    throw new InputError(
      `${source.label}: it has ${entries.length} words, and a list holds at most ${maxItems}. Split it into shorter lists.`,
    );
  }

  const { isBlocked } = await loadDictionary(readAsset);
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
