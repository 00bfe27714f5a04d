import { countWords, undecorated } from './decoration.ts';
import type { Row } from './rows.ts';

/** The row that names a table's columns, or the title above a list. */
export interface Heading {
  index: number;
  /** The columns that it says hold words, counted from 0. None for a title. */
  columns: number[];
}

/** How far down a heading may be, under titles. */
export const HEADING_ROWS = 10;

const WORDS =
  /^((\p{L}+[ _])?(words?|spellings?|vocab(ulary)?)|keywords?|wordlist|palabras?|vocabulario|mots?|vocabulaire|wort|wörter|vokabeln?)([ _]?(list|\d+))?$/iu;
/** A school's term is another thing, so this counts only where no column is headed as above. */
const TERMS = /^(key )?terms?$/i;
const OTHER =
  /^(#|no|id|(first |last )?name|pupil|student|class|date|week|unit|level|difficulty|grade|score|category|topic|definition|meaning|translation|english|french|german|spanish|sentence|example|hint|clue|note|comment|remark|synonym|antonym|status)s?$/i;
const TITLE =
  /\b(words|spellings?|vocab(ulary)?|(word )?list|(week|unit|year|grade|term|lesson|set) ?\d+)\b/i;

/** Whether a line announces words, as "Week 3" and "Space vocabulary" do, and is not one itself. */
export function isTitle(text: string): boolean {
  return (
    WORDS.test(undecorated(text)) || (TITLE.test(text) && /\S\s+\S|\d/.test(text.replace(/^\W*\d+\W*/, '')))
  );
}

export function findHeading(rows: Row[]): Heading | undefined {
  let title: Heading | undefined;
  let hasSeenWords = false;
  for (const [index, row] of rows.slice(0, HEADING_ROWS).entries()) {
    const names = row.map(({ text }) => (text === '#' ? text : undecorated(text)));
    const filled = names.filter((name) => name !== '');
    const columns =
      [WORDS, TERMS].map((pattern) => placesOf(names, pattern)).find(({ length }) => length) ?? [];
    if (filled.length > 1 && namesColumns(names, columns, rows.slice(index + 1), hasSeenWords))
      return { index, columns };
    const [first = ''] = filled;
    const isLabel = row.some(({ text }) => text.endsWith(':')) || (isTitle(first) && !/:./.test(first));
    if (filled.length === 1 && isLabel && !hasSeenWords) title = { index, columns: [] };
    else hasSeenWords ||= filled.every((name) => countWords(name) === 1);
  }
  return title;
}

/** Tells a table's heading from the first line of a list that starts "word, work, world". */
function namesColumns(names: string[], columns: number[], below: Row[], hasSeenWords: boolean): boolean {
  const others = names.filter((name, column) => name !== '' && !columns.includes(column));
  const known = others.filter((name) => OTHER.test(name));
  if (below.length === 0 || columns.length === 0) {
    return (
      known.length === others.length && !hasSeenWords && (columns.length > 0 || others.every(isCapitalised))
    );
  }
  const fits = below.every((row) => row.findLastIndex(({ text }) => text !== '') < names.length);
  if (known.length > 0 && fits) return true;
  if (hasSeenWords) return false;
  const isPlainWord = columns.every((column) => names[column] === 'word');
  const cells = below.flatMap((row) =>
    row.filter(({ text }, column) => text !== '' && !columns.includes(column)),
  );
  return !isPlainWord || cells.filter(({ text }) => countWords(text) === 1).length < cells.length / 2;
}

function isCapitalised(name: string): boolean {
  return !/^\p{Ll}/u.test(name);
}

function placesOf(names: string[], pattern: RegExp): number[] {
  return names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
}
