import { CsvError, parse } from '#csv-parse';

export interface Entry {
  /** Counts from 1. */
  line: number;
  text: string;
}

type Row = Entry[];

/** Where a table's words are: below `row`, in `columns`. */
interface Heading {
  row: Row;
  columns: number[];
}

/** How far down a heading may be, under titles. */
const HEADING_ROWS = 10;
const SEPARATORS = [',', ';', '\t', '|', '，'];
const ONE_WORD = /^[\p{L}\p{M}'’-]+$/u;
const NUMBER = /^\d+[.)]?$/;
const BULLET = /^(\(?\d+[.):]\s*|\d+\s+(-\s+)?|[a-z][.)]\s+|[-–—*]\s+|[•·◦▪☐]\s*)/iu;
const WORD_HEADING =
  /^(((spelling|vocabulary|vocab|sight|key)[ _]?)?words?([ _]?(list|\d+))?|spellings?|vocabulary|terms?):?$/i;
const OTHER_HEADING =
  /^(#|no\.?|id|week|unit|level|grade|category|topic|definition|meaning|translation|sentence|example|hint|clue|note|comment|remark|synonym|antonym|status)s?$/i;

/** The would-be words of a list, typed or saved from a spreadsheet, and notes on what was passed over. */
export function findEntries(text: string): { entries: Entry[]; notes: Entry[] } {
  const rows = parseRows(text);
  const heading = findHeading(rows);
  const entries = rows
    .slice(heading ? rows.indexOf(heading.row) + 1 : 0)
    .filter(([first]) => !first?.text.startsWith('#'))
    .flatMap((row) =>
      heading ? row.filter((_, column) => heading.columns.includes(column)) : unnumbered(row),
    )
    .flatMap(splitCell)
    .map(({ line, text }) => ({ line, text: undecorated(text) }))
    .filter(({ text }) => text !== '');
  return { entries, notes: heading ? noteOn(heading) : [] };
}

function parseRows(text: string): Row[] {
  const clean = text
    .replace(/[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    // Excel's note of its separator.
    .replace(/^"?sep=."?$/im, '');
  let line = 1;
  return parseCells(clean)
    .map((cells) => {
      const row = cells.map((cell) => {
        const entry = { line, text: cell.trim() };
        line += cell.split('\n').length - 1;
        return entry;
      });
      line++;
      return row;
    })
    .filter((row) => filled(row).length > 0);
}

function parseCells(text: string): string[][] {
  const options = { delimiter: delimitersOf(text), record_delimiter: '\n', relax_column_count: true };
  try {
    return parse(text, { ...options, relax_quotes: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Typed text may open a quotation and never close it.
    return parse(text, { ...options, quote: false });
  }
}

/** A spreadsheet quotes only the cells that hold its own separator, so the others may be part of a sentence. */
function delimitersOf(text: string): string[] {
  const top = text.split('\n', HEADING_ROWS);
  const isTable = (mark: string): boolean =>
    top.some(
      (line) =>
        line.includes(mark) && line.split(mark).some((cell) => WORD_HEADING.test(undecorated(cell.trim()))),
    );
  const own = SEPARATORS.find(isTable);
  return own ? [own] : SEPARATORS;
}

function filled(row: Row): Row {
  return row.filter(({ text }) => text !== '');
}

function findHeading(rows: Row[]): Heading | undefined {
  let hasSeenWords = false;
  for (const [index, row] of rows.slice(0, HEADING_ROWS).entries()) {
    const columns = row.flatMap(({ text }, column) => (WORD_HEADING.test(text) ? [column] : []));
    if (columns.length > 0) {
      const heading = { row, columns };
      const below = rows.slice(index + 1);
      if (headsTable(row, below) || (!hasSeenWords && headsWords(heading, below))) return heading;
    }
    hasSeenWords ||= filled(row).every(({ text }) => ONE_WORD.test(undecorated(text)));
  }
  return undefined;
}

function headsTable(row: Row, below: Row[]): boolean {
  if (below.length === 0) return row.every(({ text }) => WORD_HEADING.test(text) || OTHER_HEADING.test(text));
  const fitsUnder = below.every((other) => filled(other).length <= row.length);
  return fitsUnder && row.some(({ text }) => OTHER_HEADING.test(text));
}

/** Tells a table, whose other columns hold few lone words, from a list that starts "word, work, world". */
function headsWords({ row, columns }: Heading, below: Row[]): boolean {
  const others = (cells: Row): Row => cells.filter((_, column) => !columns.includes(column));
  const cells = below.flatMap(others);
  if (cells.length === 0) return filled(others(row)).length === 0;
  return cells.filter(({ text }) => ONE_WORD.test(text)).length < cells.length / 2;
}

function noteOn({ row, columns }: Heading): Entry[] {
  const { line, text } = row[columns[0] as number] as Entry;
  const advice =
    filled(row).length > columns.length
      ? 'only the words below it are used'
      : 'to play it as a word, move it further down';
  return [{ line, text: `${JSON.stringify(text)} is taken as a heading: ${advice}.` }];
}

function unnumbered(row: Row): Row {
  const cells = filled(row);
  return cells.length > 1 && NUMBER.test(cells[0]?.text ?? '') ? cells.slice(1) : cells;
}

/** One cell of a spreadsheet may hold several lines, or a list of its own. */
function splitCell({ line, text }: Entry): Entry[] {
  return text.split('\n').flatMap((part, offset) => {
    const words = part.split(/[,;]/).map((word) => word.trim());
    const isList = words.every((word) => word === '' || ONE_WORD.test(undecorated(word)));
    return (isList ? words : [part.trim()]).map((word) => ({ line: line + offset, text: word }));
  });
}

/** Without a list's numbering or bullets, quotation marks and a final full stop. */
function undecorated(text: string): string {
  return text
    .replace(BULLET, '')
    .replace(/^["“”„«]|["“”»]?\.?$/g, '')
    .replace(/^['‘](.*)['’]$/, '$1')
    .trim();
}
