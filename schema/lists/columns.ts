/**
 * Finds the words and their clues in a table, by these rules in turn:
 * 1. the columns that were asked for;
 * 2. the columns that a heading names;
 * 3. leaving aside numbers and repeated labels, one column is words, two are words and clues, and more are a
 *    grid of words if all are short.
 */

import { InputError } from '../errors.ts';
import { coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import { baseOf } from './alphabet.ts';
import { countWords, isNumbered, undecorated, withoutMarker } from './decoration.ts';
import { findHeading, fold, HEADING_ROWS, isLabel, languageNamed, type Role, roleOf } from './headings.ts';
import { DASH, most, type Place, type Remark, type Row, type Table } from './rows.ts';

export interface ColumnOptions {
  /** The column of words, or "all". */
  column?: Place;
  clues?: Place;
  language?: string;
}

export interface Columns {
  /** The rows below the heading. */
  body: Row[];
  /** Each column that holds text, counted from 0, with its heading or else its first cell. */
  offered: { place: number; name: string }[];
  /** Whether the file itself names its columns, so that each row is a word and none is a title. */
  isDeclared: boolean;
  hasHeading: boolean;
  words: number[];
  clue: number | undefined;
  remarks: Remark[];
}

interface Headed {
  heading?: Row;
  body: Row[];
}

/** The cells of a column that hold letters. */
type Texts = Map<number, string[]>;

/** Throws an InputError if a column that was asked for is not there. */
export function chooseColumns(table: Table, options: ColumnOptions): Columns {
  const { heading, body } = inOneBlock(splitHeading(table, options), options);
  const names = heading?.cells ?? [];
  const texts = textsOf(body, names, table.ignored ?? []);
  const place = (wanted: Place): number => placeOf(wanted, names, texts);
  const clue = options.clues === undefined ? undefined : place(options.clues);
  const candidates = [...texts.keys()].filter((one) => one !== clue);
  const isAll = options.column === 'all' && !names.some((name) => fold(name) === 'all');
  const asked = isAll ? candidates : options.column === undefined ? undefined : [place(options.column)];

  const words =
    asked ??
    headedWords(names, candidates, texts, options) ??
    guessWords(candidates, texts, body, table.separator);
  const taken = new Set(words);
  const others = candidates.filter((one) => !taken.has(one));
  const chosen = {
    words,
    clue: clue ?? (words.length === 1 ? findClues(names, words[0] as number, others, texts) : undefined),
  };
  return {
    ...chosen,
    isDeclared: table.headings !== undefined,
    hasHeading: heading !== undefined,
    body: withWholeClues(body, chosen, names, table.separator),
    offered: [...texts].map(([one, cells]) => ({ place: one, name: names[one] || (cells[0] as string) })),
    remarks:
      asked && (isAll || typeof options.column === 'string')
        ? []
        : explain(heading, body, chosen, others, !asked),
  };
}

function splitHeading({ rows, headings }: Table, options: ColumnOptions): Headed {
  if (headings) return { heading: { line: 0, cells: headings }, body: rows };
  const wanted = [options.column, options.clues].filter((place) => typeof place === 'string').map(fold);
  const named = rows
    .slice(0, HEADING_ROWS)
    .findIndex(({ cells }) => cells.some((cell) => cell !== '' && wanted.includes(fold(cell))));
  const index = named >= 0 ? named : (findHeading(rows)?.index ?? -1);
  const heading = rows[index];
  // A long table repeats its heading on each page.
  const body = rows.slice(index + 1).filter(({ cells }) => cells.join() !== heading?.cells.join());
  return { heading, body };
}

/** "Word, Meaning, Word, Meaning" heads one table, folded to fit a page. */
function inOneBlock({ heading, body }: Headed, { column, clues }: ColumnOptions): Headed {
  const names = heading?.cells ?? [];
  const start = names.findIndex(Boolean);
  const width = names.indexOf(names[start] as string, start + 1) - start;
  const filled = names.filter(Boolean);
  const distinct = new Set(filled).size;
  const isFolded =
    width > 1 &&
    distinct > 1 &&
    filled.length % distinct === 0 &&
    names.every((name, place) => !name || place < width || name === names[place - width]);
  // A column that is asked for by its place is that column alone.
  const isBeyond = [column, clues].some((place) => typeof place === 'number' && place > width);
  if (!heading || !isFolded || isBeyond) return { heading, body };
  const blocks = Array.from({ length: Math.ceil(names.length / width) }, (_, block) =>
    body.map(({ line, cells }) => ({ line, cells: cells.slice(block * width, (block + 1) * width) })),
  );
  return { heading: { ...heading, cells: names.slice(0, width) }, body: blocks.flat() };
}

function textsOf(rows: Row[], names: string[], ignored: number[]): Texts {
  const texts: Texts = new Map();
  // A clue may be a number or a sign, where its heading says that it is one.
  const areClues = names.map((name) => roleOf(name) === 'clue');
  for (const { cells } of rows) {
    for (const [place, cell] of cells.entries()) {
      const isText = areClues[place] ? cell !== '' : /\p{L}/u.test(withoutMarker(cell));
      if (!isText || ignored.includes(place)) continue;
      if (!texts.get(place)?.push(cell)) texts.set(place, [cell]);
    }
  }
  return new Map([...texts].sort(([a], [b]) => a - b));
}

/** A column by its heading, its place from 1, or a spreadsheet's letter for it. */
function placeOf(wanted: Place, names: string[], texts: Texts): number {
  const named =
    typeof wanted === 'string' ? names.findIndex((name) => fold(name) === fold(wanted)) : wanted - 1;
  const place = named < 0 && /^[A-Z]$/i.test(`${wanted}`) ? Number.parseInt(`${wanted}`, 36) - 10 : named;
  if (texts.has(place) || names[place]) return place;
  const column = typeof wanted === 'number' ? wanted : quote(wanted);
  const columns = [...texts].slice(0, 8).map(([one, [first]]) => `${one + 1} ${quote(names[one] || first)}`);
  throw new InputError(coded('noSuchColumn', { column, columns: columns.join(', ') || '–' }));
}

function headedWords(
  names: string[],
  candidates: number[],
  texts: Texts,
  { language }: ColumnOptions,
): number[] | undefined {
  if (!names.some(roleOf)) return undefined;
  const headed = (role: Role | undefined): number[] =>
    [...names.keys()].filter((place) => names[place] && roleOf(names[place]) === role);
  // "Word 1" and "Word 2" are both words, as are "Group A" and "Group B". "English word" and "French word" are a pair.
  const alike = (place: number): string => fold(names[place] ?? '').replace(/ ?\d+$| .$/, '');
  if (candidates.length > 1 && new Set(candidates.map(alike)).size === 1) return candidates;
  const words = headed('word');
  const sides = [...words, ...headed('side'), ...headed(undefined)].filter((one) => candidates.includes(one));
  const spoken = sides.find(
    (place) =>
      language && names[place]?.split(/[ ()]+/).some((part) => languageNamed(part) === baseOf(language)),
  );

  const first = words.includes(spoken as number) ? spoken : words[0];
  if (first !== undefined) return words.filter((place) => alike(place) === alike(first));
  const side = spoken ?? sides.find((place) => isShort(texts.get(place))) ?? sides[0];
  return side === undefined ? undefined : [side];
}

function guessWords(candidates: number[], texts: Texts, body: Row[], separator?: string): number[] {
  const varied = candidates.filter((place) => isVaried(texts.get(place)) && !areLabels(texts.get(place)));
  // Before a dash stands the word, however long.
  if (separator === DASH && varied.length > 0) return varied.slice(0, 1);
  // A column that few rows reach is made by a stray separator.
  const isText = new Set(varied);
  const wide = body.filter(
    ({ cells }) => cells.filter((cell, place) => cell && isText.has(place)).length > 1,
  ).length;
  const full = varied.filter((place) => (texts.get(place)?.length ?? 0) >= wide / 2);
  const short = full.filter((place) => isShort(texts.get(place)));
  const areNumbered = full.every((place) => texts.get(place)?.every(isNumbered));
  if (full.length > (areNumbered ? 1 : 2) && short.length === full.length) return varied;

  const length = (place: number): number => texts.get(place)?.join('').length ?? 0;
  const word = short[0] ?? full.toSorted((a, b) => length(a) - length(b))[0] ?? candidates[0];
  return word === undefined ? [] : [word];
}

/** The column headed as clues, or else the second of two, or else the first that holds sentences. */
function findClues(names: string[], word: number, others: number[], texts: Texts): number | undefined {
  const roles = others.map((place) => roleOf(names[place] ?? ''));
  const headed =
    others[roles.indexOf('clue')] ?? others[roles.indexOf('side')] ?? others[roles.indexOf('word')];
  const count = (place: number): number => texts.get(place)?.length ?? 0;
  const possible = others.filter(
    (place, index) =>
      roles[index] !== 'other' &&
      isVaried(texts.get(place)) &&
      // Before the words stand their topics, often in merged cells.
      (place > word || (!areLabels(texts.get(place)) && count(place) > count(word) / 2)),
  );
  const next = possible[0];
  // Past the heading's own columns is only what a stray separator cut off.
  return headed ?? (names.length > 0 && next !== undefined && next >= names.length ? undefined : next);
}

/** A clue in the last column keeps the separators that nobody put in quotation marks. */
function withWholeClues(
  body: Row[],
  { words, clue }: Pick<Columns, 'words' | 'clue'>,
  names: string[],
  separator = '',
): Row[] {
  const isLast =
    clue !== undefined && words.every((place) => place < clue) && !names.slice(clue + 1).some(Boolean);
  const isEven =
    body.length > 1 &&
    names.length === 0 &&
    body.every(({ cells }) => cells.length === body[0]?.cells.length);
  if (!isLast || isEven || !/^[,;，]$/.test(separator)) return body;
  return body.map(({ line, cells }) => ({
    line,
    cells: [...cells.slice(0, clue), cells.slice(clue).filter(Boolean).join(`${separator} `)],
  }));
}

function explain(
  heading: Row | undefined,
  body: Row[],
  { words, clue }: Pick<Columns, 'words' | 'clue'>,
  others: number[],
  isGuess: boolean,
): Remark[] {
  const column = (words[0] ?? 0) + 1;
  if (heading) {
    const name =
      (heading.cells.some(roleOf) && heading.cells[column - 1]) || heading.cells.filter(Boolean).join(', ');
    // Nobody means "Word" beside "Meaning" as a word.
    const isPlain =
      heading.line === 0 || (roleOf(name) === 'word' && heading.cells.every((cell) => !cell || roleOf(cell)));
    return isPlain ? [] : [{ line: heading.line, reason: coded('columnHeading', { word: quote(name) }) }];
  }
  const line = body[0]?.line ?? 1;
  if (!isGuess || words.length + others.length < 2) return [];
  if (words.length > 1)
    return body.length > 1 ? [{ line, reason: coded('allColumns', { count: words.length }) }] : [];
  if (clue === undefined) return [{ line, reason: coded('oneColumn', { column }) }];
  const row = body.find(
    ({ cells }) => cells[column - 1] && cells[clue] && !isLabel(cells[column - 1] as string),
  );
  // A sentence after a word can only be its clue.
  const isSentence = ({ cells }: Row): boolean =>
    (cells[clue] ?? '').split(/[,;]/).some((part) => countWords(part) > 2);
  if (!row || (clue >= column && most(body, isSentence))) return [];
  const pair = { word: quote(undecorated(row.cells[column - 1] as string)), clue: quote(row.cells[clue]) };
  return [{ line: row.line, reason: coded('wordAndClue', { ...pair, column: clue + 1 }) }];
}

/** Unlike a column of "easy" and "hard". */
function isVaried(cells: string[] = []): boolean {
  return new Set(cells).size > cells.length / 2;
}

/** Such as "Week 1" and "Week 2". */
function areLabels(cells: string[] = []): boolean {
  return most(cells.slice(0, 50), (cell) => /\d$/.test(cell) && isLabel(cell));
}

function isShort(cells: string[] = []): boolean {
  return most(cells, (cell) => countWords(cell) <= 2 && !/[,;]/.test(undecorated(cell)));
}
