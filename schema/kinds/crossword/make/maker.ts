/** @needs maker */

import { decodeText } from '../../../decode.ts';
import { InputError, UsageError } from '../../../errors.ts';
import type { ReadAsset } from '../../../game/rules.ts';
import { UNNAMED } from '../../../lists/alphabet.ts';
import { atLine, type Entry, readList } from '../../../lists/list.ts';
import {
  dedicationOf,
  type Made,
  type Maker,
  type OptionsOf,
  type Platform,
  type Recipe,
} from '../../../make/maker.ts';
import { type Coded, coded, inFile, joinReasons } from '../../../messages/coded.ts';
import { quote } from '../../../messages/wording.ts';
import { isAcrossLite } from '../../../puz/foreign.ts';
import type { CrosswordPuzzle } from '../../../puz/puzzle.ts';
import { versioned } from '../../../puz/version.ts';
import type { Source } from '../../../source.ts';
import { holdsAnswer } from '../faults.ts';
import { inClueOrder } from '../grid.ts';
import { readAcrossLite } from './across-lite.ts';
import { type Imported, keysOf, LONGEST_CLUE, oneLine, refuse } from './imported.ts';
import { isIpuz, readIpuz } from './ipuz.ts';
import { entriesOf } from './layout.ts';

export const MOST_WORDS = 100;
const MOST_FILE_BYTES = 1_000_000;
const HEAD_BYTES = 8192;
const LINES_SHOWN = 10;
const LIST_OPTIONS = ['column', 'clues', 'sheet', 'seed'] as const;

type Options = OptionsOf<'crossword'>;

export interface Contents {
  keys: Omit<CrosswordPuzzle, 'kind' | 'version' | 'name'>;
  warnings: Coded[];
}

export const maker: Maker<'crossword'> = {
  make,
  editing: {
    sourceOptions: [...LIST_OPTIONS, 'language'],
    shown: ({ puzzle: { seed, language } }) => ({
      seed: seed || undefined,
      language: language === UNNAMED ? undefined : language,
    }),
  },
};

async function make({ source, name, options }: Recipe<'crossword'>, platform: Platform): Promise<Made> {
  if (!source) throw new UsageError(coded('crosswordNeedsList'));
  const { keys, warnings } = await contentsOf(source, options, platform.readAsset);
  const puzzle = versioned<CrosswordPuzzle>({
    kind: 'crossword',
    version: 3,
    name,
    ...keys,
    ...dedicationOf(options),
  });
  return { puzzle, files: new Map(), warnings };
}

/** All that is taken from a source. The Make page shows it beforehand. */
export async function contentsOf(source: Source, options: Options, readAsset: ReadAsset): Promise<Contents> {
  return (await fromFile(source, options)) ?? fromList(source, options, readAsset);
}

/** Undefined when the source is not another program's crossword. Its content decides, since an upload may have no name. */
async function fromFile(source: Source, options: Options): Promise<Contents | undefined> {
  const { label } = source;
  const head = await source.read(HEAD_BYTES);
  const read: ((bytes: Uint8Array) => Imported) | undefined = isAcrossLite(head)
    ? readAcrossLite
    : isIpuz(decodeText(head).text)
      ? (bytes) => readIpuz(decodeText(bytes).text)
      : undefined;
  if (!read && !/\.i?puz$/i.test(label)) return undefined;
  const bytes = await source.read(MOST_FILE_BYTES + 1);
  try {
    if (bytes.length > MOST_FILE_BYTES) refuse(coded('crosswordFileTooLarge'));
    const { keys, warnings } = keysOf(read ? read(bytes) : refuse(coded('notACrossword')), options.language);
    const unused = LIST_OPTIONS.filter((name) => options[name] !== undefined).map((option) =>
      coded('optionForLists', { option }),
    );
    const giveaways = keys.entries.filter((entry) => holdsAnswer(entry, keys.language)).map(warnOfGiveaway);
    return {
      keys: { ...keys, entries: inClueOrder(keys.entries) },
      warnings: [...warnings, ...unused, ...giveaways].map((warning) => inFile(label, warning)),
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(inFile(label, error.reason)) : error;
  }
}

async function fromList(source: Source, options: Options, readAsset: ReadAsset): Promise<Contents> {
  const { label } = source;
  const { language, ...list } = await readList(source, options, { readAsset, mostWords: MOST_WORDS });
  const rows = list.entries.map((row) => ({ ...row, clue: oneLine(row.clue ?? '') }));
  checkClues(rows, label);

  const { seed = 0 } = options;
  const entries = entriesOf(rows, language, seed);
  if (entries.length < 2)
    refuse(inFile(label, coded(rows.length < 2 ? 'crosswordOfOneWord' : 'nothingCrosses')));
  const placed = new Set(entries.map(({ word }) => word));
  const remarks = rows.flatMap((row) => {
    if (!placed.has(row.word))
      return atLine(label, row.line, coded('cannotCross', { word: quote(row.word) }));
    return holdsAnswer(row, language) ? atLine(label, row.line, warnOfGiveaway(row)) : [];
  });
  return { keys: { ...(language && { language }), seed, entries }, warnings: [...list.warnings, ...remarks] };
}

function checkClues(rows: (Entry & { clue: string })[], label: string): void {
  if (rows.every(({ clue }) => clue === '')) refuse(atLine(label, rows[0]?.line ?? 1, coded('noClues')));
  const [first, ...others] = rows.flatMap(({ word, clue, line }) => {
    if (clue === '') return atLine(label, line, coded('crosswordClueMissing', { word: quote(word) }));
    if (clue.length <= LONGEST_CLUE) return [];
    return atLine(label, line, coded('crosswordClueTooLong', { word: quote(word), limit: LONGEST_CLUE }));
  });
  const more =
    others.length >= LINES_SHOWN ? [coded('moreClueFaults', { count: others.length - LINES_SHOWN + 1 })] : [];
  if (first) refuse(joinReasons(first, ...others.slice(0, LINES_SHOWN - 1), ...more));
}

function warnOfGiveaway({ word }: { word: string }): Coded {
  return coded('clueHoldsAnswer', { word: quote(word) });
}
