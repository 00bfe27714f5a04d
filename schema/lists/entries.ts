/** Turns the chosen cells into words as they are written. Whatever is cut off or passed over gets a remark. */

import { type Coded, coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import type { Columns } from './columns.ts';
import {
  countWords,
  hasNote,
  isCapitalised,
  isLabelledRun,
  isLowerCase,
  isNumbered,
  splitDefinition,
  undecorated,
  withoutMarker,
  withoutNumber,
} from './decoration.ts';
import { isLabel, roleOf } from './headings.ts';
import { most, type Remark, type WordRow } from './rows.ts';

type Note = (line: number, reason: Coded) => void;

const MOST_TITLE_LINES = 2;
const BETWEEN_WORDS = /[,;\t|，、•·](?![^()[\]]{0,40}[)\]])(?<!l·)| \/ /;

export function findWords(columns: Columns): { rows: WordRow[]; remarks: Remark[] } {
  const remarks: Remark[] = [];
  const note: Note = (line, reason) => remarks.push({ line, reason });
  const cells = cellsOf(columns, note);
  const pieces = columns.isDeclared
    ? cells
    : splitRuns(
        withoutStrangers(
          withoutLabels(columns.hasHeading ? cells : withoutTitle(cells, note), note),
          columns.hasHeading,
          note,
        ).map(withOwnClue),
        columns.body.length === 1,
        note,
      );
  const numbered = most(pieces, ({ word }) => isNumbered(word));
  const rows = pieces.flatMap((piece) => {
    const word = trueSpelling(numbered ? withoutNumber(piece.word) : piece.word, piece.line, note);
    return word === '' ? [] : [{ ...piece, word }];
  });
  return { rows, remarks };
}

function cellsOf({ body, words, clue: place }: Columns, note: Note): WordRow[] {
  return body.flatMap(({ line, cells }) => {
    const clue = place === undefined ? '' : (cells[place] ?? '').replace(/\s+/g, ' ');
    // Beside words, a cell with no letters is a number, a date or a tick.
    const texts = words
      .map((one) => cells[one] ?? '')
      .filter((text) => (words.length > 1 ? /\p{L}/u : /./).test(text));
    const other = cells.find((cell) => /\p{L}/u.test(cell));
    if (texts.length === 0 && other) note(line, coded('noWordInRow', { text: quote(other) }));
    // One cell of a spreadsheet may hold several lines.
    return texts.flatMap((text) => text.split(/\n+/)).map((word) => ({ line, word, ...(clue && { clue }) }));
  });
}

/** Drops a first line that is unlike the rest: a column's name above words, or a few words above pairs. */
function withoutTitle(cells: WordRow[], note: Note): WordRow[] {
  const [first, ...rest] = cells;
  if (!first || first.clue || rest.length === 0 || rest[0]?.line === first.line) return cells;
  const next = rest.slice(0, 5);
  const role = /^\p{Lu}\p{L}*$/u.test(first.word) ? roleOf(first.word) : undefined;
  // Among its like, "English" or "Front" is a word.
  const isName =
    role !== undefined &&
    !next.some(({ word }) => roleOf(word) === role) &&
    (most(next, ({ word }) => /^\p{Ll}/u.test(word)) || (role === 'side' && first.word !== 'English'));
  const isAbovePairs =
    rest.length > 1 &&
    rest.every(({ clue }) => clue) &&
    (countWords(first.word) > 1 || next[0]?.line !== first.line + 1);
  if (!isName && !isAbovePairs) return cells;
  note(first.line, coded('heading', { word: quote(first.word) }));
  return rest;
}

/** Drops titles such as "Space vocabulary" and labels such as "Semana 3", and keeps the words that follow a label. */
function withoutLabels(cells: WordRow[], note: Note): WordRow[] {
  const splits = cells.map(({ word }) => splitDefinition(withoutMarker(word)));
  const areAllLabelled = most(splits, (split) => Boolean(split?.definition && isLabel(split.term)));
  const hasClues = most(cells, ({ clue }) => clue !== undefined);

  const opensBlock = (index: number): boolean => {
    const [before, cell, after] = cells.slice(index - 1, index + 2) as [WordRow, WordRow, WordRow?];
    return isCapitalised(cell.word) && before.line < cell.line - 1 && after?.line === cell.line + 1;
  };

  let hasBegun = false;
  return cells.flatMap((cell, index) => {
    const { term = cell.word, definition } = splits[index] ?? {};
    // Further down, "words" is a word. A form's "Name: ____" is none anywhere.
    const isTitle =
      (definition !== undefined && (!/\p{L}/u.test(definition) || /^_{3}/.test(definition))) ||
      (cells.length === 1 && isLabelledRun(cell.word)) ||
      (isLabel(term) &&
        !isNumberedRun(cell.word) &&
        !BETWEEN_WORDS.test(term) &&
        (/ \d/.test(term) || ((!hasBegun || opensBlock(index)) && !(hasClues && cell.clue))));
    hasBegun ||= !isTitle;
    if (!isTitle) return [cell];
    if (definition && (areAllLabelled || BETWEEN_WORDS.test(definition)))
      return [{ ...cell, word: definition }];
    if (cell.clue && BETWEEN_WORDS.test(cell.clue)) return [{ line: cell.line, word: cell.clue }];
    note(cell.line, coded('heading', { word: quote(cell.word) }));
    return [];
  });
}

/** Drops the titles that no list of names knows. Only a list that opens with one has any. */
function withoutStrangers(cells: WordRow[], hasHeading: boolean, note: Note): WordRow[] {
  const titles = strangersAmong(cells);
  // Under a heading, one such line is more likely a name that lacks its clue.
  if (titles[0] !== cells[0] || (hasHeading && titles.length < 2)) return cells;
  for (const { line, word } of titles) note(line, coded('heading', { word: quote(word) }));
  const dropped = new Set(titles);
  return cells.filter((cell) => !dropped.has(cell));
}

/** The lines with a capital that lack what the others have: a number or bullet, a clue, or a place in their block. */
function strangersAmong(cells: WordRow[]): WordRow[] {
  const isTitle = ({ word, clue }: WordRow): boolean =>
    !clue && isCapitalised(word) && !BETWEEN_WORDS.test(word);
  const isMarked = ({ word }: WordRow): boolean => isNumbered(word) || withoutMarker(word) !== word;
  const areLower = (some: WordRow[]): boolean =>
    some.length > 2 && most(some, ({ word }) => isLowerCase(word));
  if (most(cells, isMarked)) return cells.filter((cell) => isTitle(cell) && !isMarked(cell));
  const clued = cells.filter(({ clue }) => clue);
  if (clued.length > cells.length / 2) return areLower(clued) ? cells.filter(isTitle) : [];
  const start = cells.findLastIndex(({ line }, index) => line > (cells[index - 1]?.line ?? 0) + 1);
  const above = start > 0 && start <= MOST_TITLE_LINES ? cells.slice(0, start) : [];
  return above.every(isTitle) && areLower(cells.slice(start)) ? above : [];
}

function isNumberedRun(text: string): boolean {
  return /^1[.)] ?\S+ 2[.)]/.test(text);
}

/** A line such as "brave - bold" brings its own clue, even where the other lines have none. */
function withOwnClue(cell: WordRow): WordRow {
  const split = splitDefinition(withoutMarker(cell.word));
  if (!split || / \/ /.test(cell.word)) return cell;
  return { line: cell.line, word: split.term, clue: cell.clue ?? split.definition };
}

/** "cat, dog" is two words. In a list of idioms, "easy come, easy go" is one. */
function splitRuns(cells: WordRow[], isOneLine: boolean, note: Note): WordRow[] {
  const piecesOf = ({ word }: WordRow): string[] => word.split(BETWEEN_WORDS).filter((piece) => piece.trim());
  const isPhrases =
    !isOneLine && most(cells, (cell) => piecesOf(cell).every((piece) => countWords(piece) > 2));
  const [only] = cells;
  if (only && cells.length === 1 && !only.clue && piecesOf(only).length === 1) {
    const words = only.word
      .replace(/[([][^()[\]]*[)\]]/g, '')
      .split(/\s+/)
      .filter((word) => /\p{L}/u.test(word));
    if (words.length > 1) note(only.line, coded('spaces'));
    return words.map((word) => ({ line: only.line, word }));
  }
  if (only && isPhrases && !only.clue) note(only.line, coded('linesArePhrases', { word: quote(only.word) }));
  return cells.flatMap((cell) => {
    const pieces = piecesOf(cell);
    const isRun = isOneLine || pieces.every((piece) => countWords(piece) <= (isPhrases ? 1 : 3));
    // In "Hund, -e" and "alto, a" the second piece is an ending.
    const hasEnding = pieces.length === 2 && /^\s*(-\p{L}{0,5}|¨.*)\s*$/u.test(pieces[1] as string);
    if (hasEnding) return [{ ...cell, word: pieces.join('/') }];
    return isRun ? pieces.map((word) => ({ ...cell, word })) : [cell];
  });
}

function trueSpelling(text: string, line: number, note: Note): string {
  // A ligature or a full-width letter is another way to type the same letters.
  const bare = undecorated(
    text.replace(/(?<=\p{L})[´`](?=\p{L})/gu, '’').replace(/\p{L}/gu, (letter) => letter.normalize('NFKC')),
  );
  // "alto/a" and "rubio/rubia" are forms of one word.
  const word = bare.replace(/(?<=\p{L})\/ ?[-¨]*\p{L}*/gu, '');
  if (word !== bare || hasNote(text))
    note(line, coded('readAs', { text: quote(text.trim()), word: quote(word) }));
  return word;
}
