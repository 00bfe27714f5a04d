import { type Coded, coded } from '../../../messages/coded.ts';
import { quote } from '../../../messages/wording.ts';
import { countWords, splitDefinition, undecorated } from './decoration.ts';
import { findHeading, HEADING_ROWS, isTitle } from './headings.ts';
import { type Entry, parseRows, type Row } from './rows.ts';

/** Tells the user of a choice that was made in reading a line. */
type Note = (line: number, reason: Coded) => void;

export interface Remark {
  line: number;
  reason: Coded;
}

/** A column by its heading, or by its place counted from 1. */
type Column = string | number;

/**
 * The would-be words of a list that was typed or saved from a spreadsheet. Wherever another reading is
 * possible, a note says which was taken. Undefined when there is no such `column`.
 */
export function findEntries(
  text: string,
  column?: Column,
): { entries: Entry[]; notes: Remark[] } | undefined {
  const notes: Remark[] = [];
  const note: Note = (line, reason) => notes.push({ line, reason });
  const cells = chooseCells(parseRows(text), column, note);
  if (!cells) return undefined;
  const entries = splitAtSpaces(cells.flatMap(splitCell), note)
    .map(({ line, text }) => ({ line, text: undecorated(splitDefinition(text)?.term ?? text) }))
    .filter(({ text }) => text !== '');
  return { entries, notes };
}

function chooseCells(rows: Row[], column: Column | undefined, note: Note): Entry[] | undefined {
  const heading = typeof column === 'string' ? headingNamed(column, rows) : findHeading(rows);
  if (typeof column === 'string' && !heading) return undefined;
  const body = rows.slice((heading?.index ?? -1) + 1).filter(([first]) => !first?.text.startsWith('#'));
  const columns = typeof column === 'number' ? [column - 1] : (heading?.columns ?? []);
  if (heading && typeof column !== 'string')
    noteHeading(rows[heading.index] as Row, column ? [] : columns, note);
  if (columns.length === 0) return guessCells(withoutDefinitions(body, note), note);
  const cells = body.flatMap((row) => row.filter((_, place) => columns.includes(place)));
  return column !== undefined && cells.length === 0 ? undefined : cells;
}

function headingNamed(name: string, rows: Row[]): ReturnType<typeof findHeading> {
  const fold = (text: string): string =>
    undecorated(text.replace(/\(.*\)/, ''))
      .normalize()
      .toLowerCase();
  for (const [index, row] of rows.slice(0, HEADING_ROWS).entries()) {
    const column = row.findIndex(({ text }) => text !== '' && fold(text) === fold(name));
    if (column >= 0) return { index, columns: [column] };
  }
  return undefined;
}

function noteHeading(row: Row, [column]: number[], note: Note): void {
  const { line, text } = (column === undefined ? row.find((cell) => cell.text !== '') : row[column]) as Entry;
  note(line, coded(column === undefined ? 'heading' : 'columnHeading', { word: quote(text) }));
}

/** In "brave - bold, fearless" the commas belong to the definition. In "Week 3: brave, bold" they divide the words. */
function withoutDefinitions(rows: Row[], note: Note): Row[] {
  let isNoted = false;
  return rows.map((row) => {
    let isDefining = false;
    return row.flatMap(({ line, text }) => {
      const split = splitDefinition(text);
      if (!split) return isDefining ? [] : [{ line, text }];
      if (isTitle(split.term) && split.term !== 'word') return [{ line, text: split.definition.trim() }];
      if (!isNoted) note(line, coded('definition', { word: quote(split.term) }));
      isNoted = isDefining = true;
      return [{ line, text: split.term }];
    });
  });
}

/** With no heading, columns may be a grid of words, or words beside their translations. Nothing in them tells which. */
function guessCells(rows: Row[], note: Note): Entry[] {
  const hasLetters = ({ text }: Entry): boolean => /\p{L}/u.test(undecorated(text));
  const wide = rows.filter((row) => row.filter(hasLetters).length > 1);
  // Beside a word, a cell with no letters is a number, a date or a tick.
  const cellsOf = (row: Row): Entry[] => (row.some(hasLetters) ? row.filter(hasLetters) : row);
  if (wide.length < 2) return rows.flatMap(cellsOf);

  const byColumn = new Map<number, Entry[]>();
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      if (hasLetters(cell)) byColumn.get(column)?.push(cell) ?? byColumn.set(column, [cell]);
    }
  }
  const wordy = [...byColumn].filter(([, cells]) => holdsWords(cells)).map(([column]) => column);
  const isSome = wordy.length > 0 && wordy.length < byColumn.size;
  const numbers = wordy.sort((a, b) => a - b).map((column) => column + 1);
  const [count, column] = [byColumn.size, numbers[0] ?? 1];
  const some =
    numbers.length > 1
      ? coded('severalColumns', {
          taken: numbers.slice(0, -1).join(', '),
          last: String(numbers.at(-1)),
          count,
          column,
        })
      : coded('oneColumn', { count, column });
  note(wide[0]?.[0]?.line ?? 1, isSome ? some : coded('allColumns', { count, column }));
  const columns = new Set(isSome ? wordy : byColumn.keys());
  return rows.flatMap((row) => row.filter((cell, column) => columns.has(column) && hasLetters(cell)));
}

/** Mostly short entries that differ, unlike a column of definitions or of "easy" and "hard". */
function holdsWords(cells: Entry[]): boolean {
  const short = cells.map(({ text }) => text).filter((text) => countWords(text) <= 2 && !/[,;]/.test(text));
  return new Set(short).size > cells.length / 2;
}

/** One cell of a spreadsheet may hold several lines, or a list of its own. */
function splitCell({ line, text }: Entry): Entry[] {
  return text.split('\n').flatMap((part, offset) => {
    const words = part.split(/[,;\t|，]/);
    const isList = !splitDefinition(part) && words.every((word) => countWords(word) <= 2);
    return (isList ? words : [part]).map((word) => ({ line: line + offset, text: word.trim() }));
  });
}

/** Spaces divide words only where nothing else does: in a list of one entry, or one whose entries are mostly long. */
function splitAtSpaces(entries: Entry[], note: Note): Entry[] {
  const filled = entries.filter(({ text }) => text !== '');
  const long = filled.filter(({ text }) => countWords(text) > 2);
  if (filled.length > 1 && long.length < filled.length / 2) return filled;
  if (filled.length > 1) note(long[0]?.line ?? 1, coded('spaces'));
  return filled.flatMap(({ line, text }) => text.split(/\s+/).map((word) => ({ line, text: word })));
}
