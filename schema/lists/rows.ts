import { type Coded, coded } from '../messages/coded.ts';
import { counted } from '../messages/wording.ts';

export const MOST_LINES = 20_000;
const WORDS_SHOWN = 8;

/** As a separator, it stands for whichever dash, colon or equals sign divides a word from its meaning. */
export const DASH = ' - ';

/** A column or a sheet, by its name or by its place counted from 1. */
export type Place = string | number;

export interface Row {
  /** Counts from 1. */
  line: number;
  /** Trimmed. The empty ones are here too, so that columns keep their places. */
  cells: string[];
}

export interface Table {
  /** Those that hold a letter or a digit. */
  rows: Row[];
  /** What stood between the cells of a text, such as a comma. A workbook has none. */
  separator?: string;
  /** The names that the file itself gives its columns, apart from its rows. */
  headings?: string[];
  /** The columns that the file itself says are no part of the list, counted from 0. */
  ignored?: number[];
  /** False for text that had to be read as Windows-1252. */
  isUnicode: boolean;
  /** The sheets of a workbook that hold anything, and the one that was read. */
  sheets?: { names: string[]; chosen: string };
}

/** A word as it is written, and its clue. */
export interface Pair {
  word: string;
  clue?: string;
}

export interface WordRow extends Pair {
  line: number;
}

/** A choice that was made in reading a line, or the reason that it gives no word. */
export interface Remark {
  line: number;
  reason: Coded;
}

export function atLine(file: string, line: number, reason: Coded): Coded {
  return coded('atLine', { file, line, reason });
}

/** Drops the rows that are blank or only ruled, and whatever cannot be seen in the others. */
export function tidyRows(rows: Row[]): Row[] {
  const tidy = (cell: string): string =>
    cell
      .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
      // A terminal's colours go whole.
      .replace(/(?![\t\n])\p{Cc}(?:\[[\d;]*m)?|\p{Noncharacter_Code_Point}/gu, '')
      // A joiner is part of an emoji, or of the spelling of a Persian clue.
      .replace(/(?!(?<=[\p{So}\p{Sk}\p{Script=Arabic}]|\ufe0f)\p{Join_Control})\p{Cf}/gu, '')
      .replace(/[^\S\n\t]+/g, ' ')
      .normalize()
      .trim();
  return rows
    .filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)))
    .map(({ line, cells }) => ({ line, cells: cells.map(tidy) }));
}

/** Whether more than half of `items` pass. */
export function most<Item>(items: readonly Item[], passes: (item: Item) => boolean): boolean {
  return items.filter(passes).length > items.length / 2;
}

/** "12 words and 12 clues: brave, clever, …", which shows its maker how a list was read. */
export function summaryOf(pairs: readonly Pair[]): string {
  const clues = pairs.filter(({ clue }) => clue).length;
  const first = [
    ...pairs.slice(0, WORDS_SHOWN).map(({ word }) => word),
    ...(pairs.length > WORDS_SHOWN ? ['…'] : []),
  ];
  return `${counted(pairs.length, 'word')}${clues > 0 ? ` and ${counted(clues, 'clue')}` : ''}: ${first.join(', ')}`;
}

/** The line on which `writeList` puts the first word. */
export const FIRST_WRITTEN_LINE = 4;

/** A list that declares its layout, so that it reads back as exactly these rows. */
export function writeList(rows: readonly Pair[]): string {
  const cell = (text = ''): string => (/["\t\n]|^#/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = rows.map(({ word, clue }) => `${cell(word)}\t${cell(clue)}\n`);
  return `#separator:tab\n#html:false\n#columns:Word\tClue\n${lines.join('')}`;
}
