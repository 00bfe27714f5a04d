import { createReadStream } from 'node:fs';
import { decodeText, splitLines } from '../../../schema/decode.ts';
import { InputError } from '../../../schema/errors.ts';
import { asInputError } from '../../system/system-error.ts';
import { isTile, MAX_SIDE, parseBoard, splitRows } from './notation.ts';

const MAX_MEGABYTES = 4;

/** The text of one board, which is not checked yet, and the line where it starts. */
interface BoardText {
  line: number;
  text: string;
}

/** The boards in a file, or on standard input for "-". */
export async function readBoardFile(file: string): Promise<BoardText[]> {
  const lines = splitLines(decodeText(await readBytes(file)).text);
  if (lines.some((line) => line.includes('\0')))
    throw new InputError(
      'boardsNotText',
      `${file} is not a text file. Save the boards as plain text or CSV.`,
    );
  const boards = listedInJson(lines) ?? findBoards(lines);
  if (boards.length === 0) {
    throw new InputError('noBoards', `${file} holds no boards. Write one a line, like "8 6 7/2 5 4/3 0 1".`);
  }
  return boards;
}

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) {
        throw new InputError(
          'boardsTooLarge',
          `${file} is larger than ${MAX_MEGABYTES} MB. Split it into smaller files.`,
        );
      }
      chunks.push(chunk);
    }
  } catch (error) {
    throw asInputError(file, error);
  }
  return Buffer.concat(chunks);
}

/** The boards of a JSON list of strings, or of the answers that `solve` prints. */
function listedInJson(lines: readonly string[]): BoardText[] | undefined {
  let texts: unknown[];
  try {
    texts = JSON.parse(lines.join('\n')).map((entry: { board?: unknown }) => entry.board ?? entry);
  } catch {
    return undefined;
  }
  if (!texts.every((text) => typeof text === 'string')) return undefined;
  let index = 0;
  return texts.map((text) => {
    while (index < lines.length - 1 && !lines[index]?.includes(text)) index++;
    return { line: index + 1, text };
  });
}

/** Takes boards one a line or drawn a row a line, and leaves out comments, headings and other columns. */
function findBoards(allLines: readonly string[]): BoardText[] {
  const lines = allLines
    .map((line, index) => ({ line: index + 1, text: line.replace(/(#|\/\/).*/, '') }))
    .filter((line) => tileCount(line.text) > 0);
  const boards: BoardText[] = [];
  for (let index = 0; index < lines.length; ) {
    const { line, text } = lines[index] as BoardText;
    if (boards.length === 0 && isHeading(text)) {
      index++;
      continue;
    }
    const rows = drawnRows(lines.slice(index, index + MAX_SIDE).map((row) => row.text));
    boards.push({ line, text: rows?.join('\n') ?? boardColumn(text) });
    index += rows?.length ?? 1;
  }
  return boards;
}

function tileCount(text: string): number {
  return splitRows(text).flat().length;
}

function isHeading(text: string): boolean {
  const numbers = text.match(/(?<![\p{L}\d])\d+/gu) ?? [];
  return /\p{L}{2}/u.test(text) && numbers.length < 4 && !parseBoard(boardColumn(text)).ok;
}

/** The rows of a board that is drawn from the first of `lines` on, if one is. */
function drawnRows(lines: readonly string[]): string[] | undefined {
  const side = tileCount(lines[0] ?? '');
  const rows = lines.slice(0, side);
  if (side < 2 || rows.length < side || rows.some((row) => splitRows(row).length > 1)) return undefined;
  // Four or nine tiles could be a row or a whole board. Lines that are boards by themselves stay so.
  const isDrawn = parseBoard(rows.join('\n')).ok || !rows.some((row) => parseBoard(boardColumn(row)).ok);
  return isDrawn ? rows : undefined;
}

/** In a row of a table, the column that holds most of the tiles; any other line is all board. */
function boardColumn(line: string): string {
  for (const column of [/"[^"]*"|[^\t"]+/g, /"[^"]*"|[^;"]+/g, /"[^"]*"|[^,"]+/g, /[^:]+/g]) {
    const columns = line.match(column) ?? [];
    const counts = columns.map((text) => splitRows(text).flat().filter(isTile).length);
    const most = counts.reduce((a, b) => Math.max(a, b), 0);
    const total = counts.reduce((a, b) => a + b, 0);
    if (most >= 4 && most < total && most > total / 2) return columns[counts.indexOf(most)] as string;
  }
  return line;
}
