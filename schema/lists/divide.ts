/**
 * Divides text into rows and cells, by two rules:
 * 1. A layout that the file declares wins: Anki's `#` lines, Excel's `sep=` line, or a web page's table.
 * 2. Otherwise the separator is the mark that most lines have. A mark on a few lines makes no column.
 */

import { decodeHTML } from 'entities/decode';
import { CsvError, parse } from '#csv-parse';
import { countWords, isLabelledRun, splitDefinition, withoutMarker } from './decoration.ts';
import { isLabel, roleOf } from './headings.ts';
import { DASH, most, type Row, type Table, tidyRows } from './rows.ts';

type Divided = Omit<Table, 'isUnicode'>;

interface Declared {
  separator?: string;
  isHtml?: boolean;
  headings?: string;
  ignored: number[];
}

/** Columns that were lined up with spaces. */
const GAP = '  ';
const LINES_SAMPLED = 500;
const SPREADSHEET_MARKS = ['\t', '|', ';', ',', '，'];
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
/** A comment, but not a column headed "#" or a word numbered "#1". Also the fence around pasted text. */
const COMMENT = /^\s*(#(?![\t,;|]|\d| [|])|```)/;
const DECLARATION = /^#([a-z ]+):(.*)/;
const HAS_HTML = /<\/[a-z]+\d?>|<(br|img)\b|&([a-z]{2,8}|#\d+);/i;

export function divideText(given: string[]): Divided {
  const declared = readDeclarations(given);
  const isPage = /^\s*<(!doctype|html|meta|table|[ou]l)\b/i.test(given.find((line) => line.trim()) ?? '');
  // Anki's ids may start with "#".
  const isComment = (line: string): boolean =>
    /^"?sep=."?[\t,;]*$/i.test(line) ||
    (COMMENT.test(line) &&
      (DECLARATION.test(line) || !declared.separator || !line.includes(declared.separator)));
  const lines = (isPage ? linesOfPage(given.join(' ')) : given).map((line) =>
    // Word puts a tab after each bullet or number, and its second bullet is an "o".
    isComment(line) ? '' : line.replace(/^o\t/, '•\t'),
  );
  const cards = declared.separator ? undefined : cardsOf(lines);
  const texts = cards ?? (declared.separator ? lines : withPairsJoined(lines));
  const separator = declared.separator ?? (isPage ? '\t' : findSeparator(texts));
  const rows = splitCells(texts, separator).map(({ line, cells }) => ({
    line: cards ? lines.findIndex((text) => text.trim()) + 1 : line,
    cells: cells.map((cell) => ((declared.isHtml ?? isFormatted(cell)) ? withoutHtml(cell) : cell)),
  }));
  return {
    rows: tidyRows(rows),
    separator,
    headings: declared.headings?.split(separator ?? '\t'),
    ignored: declared.ignored,
  };
}

function readDeclarations(lines: string[]): Declared {
  const declared: Declared = { separator: /^"?sep=(.)"?[\t,;]*$/i.exec(lines[0] ?? '')?.[1], ignored: [] };
  for (const line of lines) {
    if (!line.startsWith('#')) break;
    const [, key = '', value = ''] = DECLARATION.exec(line) ?? [];
    const name = value.trim().toLowerCase();
    if (key === 'separator') declared.separator = ANKI_SEPARATORS.get(name) ?? value[0];
    if (key === 'html') declared.isHtml = name === 'true';
    if (key === 'columns') declared.headings = value;
    if (key.endsWith(' column')) declared.ignored.push(Number.parseInt(value, 10) - 1);
  }
  return declared;
}

/** A line for each row, item or paragraph of a web page, with tabs between its cells. */
function linesOfPage(html: string): string[] {
  const body = html.slice(Math.max(0, html.search(/<body\b/i))).replace(/\s+/g, ' ');
  const end = /<t[dh]\b/i.test(body) ? /<\/(?:tr|caption|h\d)>/i : /<\/(?:li|p|div|h\d)>|<br ?\/?>/i;
  return body.split(end).map((line) => line.replace(/<\/t[dh]>/gi, '\t').replace(/<[^<>]*>/g, ''));
}

/** Older flash cards have HTML that they do not declare. Any tag but one of formatting may be meant as text. */
function isFormatted(cell: string): boolean {
  return (
    HAS_HTML.test(cell) && !/<\/?(?!(?:[biup]|br|div|span|em|strong|font|img|su[bp])\b)[a-z]/i.test(cell)
  );
}

function withoutHtml(cell: string): string {
  const text = cell.replace(/<(br|\/?div|\/?p|\/?li)\b[^<>]*>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(text.replace(/\[sound:[^[\]]*\]/g, ''));
}

/** Quizlet can export a whole set on one line, with a semicolon after each card. */
function cardsOf(lines: string[]): string[] | undefined {
  const filled = lines.filter((line) => line.trim());
  const cards = filled.length === 1 ? (filled[0] as string).split(';').filter((card) => card.trim()) : [];
  const isSet =
    cards.length > 1 &&
    [/\S\t\S/, /^[^,]+,(?:[^,]+|[^ ,][^,]*(?:, [^,]+)+)$/, /\S - \S/].some((pair) =>
      cards.every((card) => pair.test(card)),
    );
  return isSet ? cards : undefined;
}

/** Cards are also kept as a word, its meaning on the next line, and a blank line. */
function withPairsJoined(lines: string[]): string[] {
  const isFilled = (index: number): boolean => Boolean(lines[index]?.trim());
  const starts = [...lines.keys()].filter((index) => isFilled(index) && !isFilled(index - 1));
  const isCard = (start: number): boolean =>
    isFilled(start + 1) && !isFilled(start + 2) && !/[\t|;,:=]| [-–] /.test(lines[start] as string);
  const isExplained = (start: number): boolean =>
    countWords(lines[start + 1] as string) > countWords(lines[start] as string) + 1 &&
    !isLabel(lines[start] as string);
  if (starts.length < 3 || !starts.every(isCard) || !most(starts, isExplained)) return lines;
  return lines.map((line, index) =>
    isFilled(index) && isFilled(index + 1) ? `${line}\t${lines[index + 1]}` : '',
  );
}

function findSeparator(all: string[]): string | undefined {
  // What is in quotation marks or brackets is part of a cell.
  const unquoted = all.join('\n').replace(/(?<=^|[\t|;,] ?)"(?:[^"]|""){0,2000}"(?= ?(?:$|[\t|;,]))/gm, 'x');
  const lines = unquoted
    .split('\n')
    .map((line) => line.replace(/\([^()\t]*\)|\[[^[\]\t]*\]/g, ''))
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, LINES_SAMPLED)
    // A title says nothing of the columns below it.
    .filter((line) => /[\t|;,:=]| [-–/] /.test(line) || !isLabel(line));
  const words = lines.map(withoutMarker);
  const labelled = words.map(splitDefinition).filter((split) => split && isLabel(split.term));
  const count = (has: (line: string) => boolean): number => words.filter(has).length;

  // A spreadsheet puts no space after its separator, and prose does. That settles a tie.
  const isTight = (mark: string): boolean =>
    most(words, (line) => new RegExp(`[${mark}](?! )`).test(splitDefinition(line)?.term ?? line));
  const scores = new Map<string, number>([
    [DASH, count((line) => splitDefinition(line) !== undefined) + 0.25],
    ...SPREADSHEET_MARKS.map((mark): [string, number] => [
      mark,
      count((line) => line.includes(mark)) + (isTight(mark) || /[\t|]/.test(mark) ? 0.5 : 0),
    ]),
    [GAP, count((line) => /\S {2,}\S/.test(line))],
  ]);
  // No sentence holds a tab, so a tab needs no more than a majority.
  if (count((line) => line.includes('\t')) > lines.length / 2) return '\t';
  if (labelled.length > 0 && labelled.length >= lines.length / 2 && !isTight(',') && !isTight(';'))
    return undefined;
  const [mark, score] = [...scores].sort((a, b) => b[1] - a[1])[0] as [string, number];
  if (Math.floor(score) <= lines.length / 2) return undefined;
  if (lines.length > 1) return mark;
  // One line is a run of words, unless it is one word and its meaning, or the head of an empty table.
  const [only = ''] = words;
  return (mark === DASH ? !isLabelledRun(only) : only.split(mark).every(roleOf)) ? mark : undefined;
}

function splitCells(lines: string[], separator: string | undefined): Row[] {
  const eachLine = (split: (text: string) => string[]): Row[] =>
    lines.map((text, index) => ({ line: index + 1, cells: split(text) }));
  if (separator === GAP) return eachLine((text) => withoutMarker(text).split(/ {2,}/));
  if (separator === DASH) {
    return eachLine((text) => {
      const split = splitDefinition(withoutMarker(text));
      return split ? [split.term, split.definition] : [text];
    });
  }
  const text = lines.join('\n');
  // A list with one column is quoted like any other, and no text holds a NUL.
  const options = { delimiter: separator ?? '\0', record_delimiter: '\n', relax_column_count: true };
  let line = 1;
  return parseCsv(separator ? guardBrackets(text, separator) : text, options).map((cells) => {
    const row = { line, cells: cells.map((cell) => cell.replaceAll('\0', separator ?? '')) };
    line += cells.join('').split('\n').length;
    return row;
  });
}

/** Hides the separators in a note such as "(n., v.)", and the space that people type before a quoted cell. */
function guardBrackets(text: string, separator: string): string {
  if (!/[,;]/.test(separator)) return text;
  return text
    .replace(/(?<=\p{L} ?)[([][^()[\]"\n]{1,40}[)\]]/gu, (note) => note.replaceAll(separator, '\0'))
    .replace(new RegExp(`${separator} "(?=(?:[^"\n]|""){0,2000}"(?:$|${separator}))`, 'gm'), `${separator}"`);
}

function parseCsv(text: string, options: object): string[][] {
  try {
    return parse(text, { ...options, relax_quotes: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Typed text may open a quotation and never close it.
    return parse(text, { ...options, quote: false });
  }
}
