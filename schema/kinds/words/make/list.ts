import { InputError } from '../../../errors.ts';
import type { WordsOptions } from '../../../generated/options.js';
import { isOfAlphabet } from '../../../lists/alphabet.ts';
import type { Dictionary } from '../../../lists/dictionary.ts';
import type { Source } from '../../../make/pictures.ts';
import { type Coded, coded, inFile, joinReasons } from '../../../messages/coded.ts';
import { quote } from '../../../messages/wording.ts';
import keys from '../keys.schema.json' with { type: 'json' };
import schema from '../options.schema.json' with { type: 'json' };
import { judgeEntry } from '../usable.ts';
import { findEntries, type Remark } from './entries.ts';
import { readListFile } from './list-file.ts';
import type { Entry } from './rows.ts';

const REASONS_SHOWN = 20;

export interface WordList {
  words: string[];
  warnings: Coded[];
}

/** The words of a list that can be played, and a warning for each choice or omission. Throws an InputError if there are none. */
export async function readWordList(
  source: Source,
  { board = schema.properties.board.default, column, language }: WordsOptions,
  { isBlocked }: Dictionary,
): Promise<WordList> {
  const { label } = source;
  const { text, warnings } = await readListFile(source);
  const found = findEntries(text, column);
  if (!found) {
    const wanted = typeof column === 'number' ? column : `headed ${quote(column)}`;
    throw new InputError(inFile(label, coded('noSuchColumn', { column: wanted })));
  }
  const entries = firstOfEach(found.entries);
  const { maxItems } = keys.properties.words;
  if (entries.length > maxItems) {
    throw new InputError(inFile(label, coded('tooManyWords', { count: entries.length, limit: maxItems })));
  }

  const { notes } = found;
  /** As they are written, by their tiles. */
  const words = new Map<string, string>();
  const phrases: Entry[] = [];
  for (const entry of entries) {
    const verdict = judgeEntry(entry.text, { tiles: board.columns * board.rows, language, isBlocked });
    if ('refusal' in verdict) notes.push({ line: entry.line, reason: verdict.refusal });
    else if (!words.has(verdict.word))
      words.set(verdict.word, language ? trueSpelling(entry.text, entries.length) : verdict.word);
    if ('word' in verdict && /\s/.test(entry.text)) phrases.push(entry);
  }
  notes.push(...noteOnPhrases(phrases), ...(language ? [] : noteOnForeignLetters(entries)));
  warnings.push(
    ...notes.sort((a, b) => a.line - b.line).map((note) => coded('atLine', { file: label, ...note })),
  );
  if (words.size > 0) return { words: [...words.values()], warnings };

  throw new InputError(
    joinReasons(inFile(label, coded('noUsableWord')), ...warnings.slice(0, REASONS_SHOWN)),
  );
}

/** In a .puz, spaces divide a list that has no commas, so a phrase that is the whole list loses its own. */
function trueSpelling(text: string, count: number): string {
  return text.normalize().replace(/\s+/g, count > 1 ? ' ' : '');
}

/** English tiles would turn "año" into another word. */
function noteOnForeignLetters(entries: Entry[]): Remark[] {
  const first = entries.find(({ text }) =>
    [...text.normalize()].some((letter) => letter > '\x7f' && isOfAlphabet(letter)),
  );

  return first ? [{ line: first.line, reason: coded('foreignLetters', { word: quote(first.text) }) }] : [];
}

function firstOfEach(entries: Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ text }) => seen.size < seen.add(text.toLowerCase()).size);
}

/** A title that was not recognised would pass for a phrase, so they are never joined in silence. */
function noteOnPhrases([first, ...rest]: Entry[]): Remark[] {
  if (!first) return [];
  const word = quote(first.text);
  const reason =
    rest.length > 1
      ? coded('manyPhrases', { word, count: rest.length })
      : coded(rest.length > 0 ? 'twoPhrases' : 'phrase', { word });
  return [{ line: first.line, reason }];
}
