import { InputError } from '../../../errors.ts';
import type { WordsOptions } from '../../../generated/options.js';
import type { Source } from '../../../make/pictures.ts';
import { counted, quote } from '../../../messages/wording.ts';
import type { Dictionary } from '../dictionary.ts';
import keys from '../keys.schema.json' with { type: 'json' };
import { isOfAlphabet } from '../language.ts';
import schema from '../options.schema.json' with { type: 'json' };
import { judgeEntry } from '../usable.ts';
import { findEntries } from './entries.ts';
import { readListFile } from './list-file.ts';
import type { Entry } from './rows.ts';

const REASONS_SHOWN = 20;

export interface WordList {
  words: string[];
  warnings: string[];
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
    throw new InputError(
      `${label}: it has no column ${wanted}. Give --column a heading of the list, or a place counted from 1.`,
    );
  }
  const entries = firstOfEach(found.entries);
  const { maxItems } = keys.properties.words;
  if (entries.length > maxItems) {
    throw new InputError(
      `${label}: it has ${entries.length} words, and a list holds at most ${maxItems}. Split it into shorter lists.`,
    );
  }

  const { notes } = found;
  /** As they are written, by their tiles. */
  const words = new Map<string, string>();
  const phrases: Entry[] = [];
  for (const entry of entries) {
    const verdict = judgeEntry(entry.text, { tiles: board.columns * board.rows, language, isBlocked });
    if ('refusal' in verdict) notes.push({ line: entry.line, text: verdict.refusal });
    else if (!words.has(verdict.word))
      words.set(verdict.word, language ? trueSpelling(entry.text, entries.length) : verdict.word);
    if ('word' in verdict && /\s/.test(entry.text)) phrases.push(entry);
  }
  notes.push(...noteOnPhrases(phrases), ...(language ? [] : noteOnForeignLetters(entries)));
  warnings.push(
    ...notes.sort((a, b) => a.line - b.line).map(({ line, text }) => `${label}, line ${line}: ${text}`),
  );
  if (words.size > 0) return { words: [...words.values()], warnings };
  const advice = `${label}: it has no word that can be used. Write one word a line, or put commas between them.`;
  throw new InputError([advice, ...warnings.slice(0, REASONS_SHOWN)].join('\n'));
}

/** In a .puz, spaces divide a list that has no commas, so a phrase that is the whole list loses its own. */
function trueSpelling(text: string, count: number): string {
  return text.normalize().replace(/\s+/g, count > 1 ? ' ' : '');
}

/** English tiles would turn "año" into another word. */
function noteOnForeignLetters(entries: Entry[]): Entry[] {
  const first = entries.find(({ text }) =>
    [...text.normalize()].some((letter) => letter > '\x7f' && isOfAlphabet(letter)),
  );
  const advice =
    'has letters that English tiles lack. If the list is in another language, name it, as in --language es.';
  return first ? [{ line: first.line, text: `${quote(first.text)} ${advice}` }] : [];
}

function firstOfEach(entries: Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ text }) => seen.size < seen.add(text.toLowerCase()).size);
}

/** A title that was not recognised would pass for a phrase, so they are never joined in silence. */
function noteOnPhrases([first, ...rest]: Entry[]): Entry[] {
  if (!first) return [];
  const others =
    rest.length > 0 ? `, as ${rest.length > 1 ? 'are' : 'is'} ${counted(rest.length, 'other phrase')}` : '';
  return [
    { line: first.line, text: `${quote(first.text)} is played as one word, without its space${others}.` },
  ];
}
