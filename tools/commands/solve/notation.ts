import { isSolvable, type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import { counted } from '../../../schema/messages/wording.ts';

const MIN_SIDE = 2;
export const MAX_SIDE = 10;

const EXAMPLE = 'A board is written like "8 6 7/2 5 4/3 0 1", with 0 for the blank.';

const ROW_BREAK = /[/\\|;\n\r]|[\])}]\s*,?\s*[[({]/;
const TILE = /[^\s,/\\|;()[\]{}"'`‘’“”\p{Cf}]+/gu;
const BLANK = /^(_+|-+|[.*x□·–—]|blank)$/i;

export type Reading = { ok: true; position: Position } | { ok: false; reason: string };

/** "8 6 7/2 5 4/3 0 1" for a position whose blank belongs last. */
export function formatBoard(position: Position): string {
  const side = sideOf(position);
  const numbers = position.tiles.map((tile) => (tile + 1) % position.tiles.length);
  return Array.from({ length: side }, (_, row) => numbers.slice(row * side, (row + 1) * side).join(' ')).join(
    '/',
  );
}

export function isTile(word: string): boolean {
  return /^\d{1,3}$/.test(word) || BLANK.test(word);
}

/** The tiles of each row, as typed. Where all are single digits, they need nothing between them. */
export function splitRows(text: string): string[][] {
  const rows = text
    .normalize('NFKC')
    .split(ROW_BREAK)
    .map((row) => [...(row.match(TILE) ?? [])])
    .filter((row) => row.length > 0);
  const words = rows.flat();
  // With semicolons between all tiles, as some spreadsheets save them, each tile looks like a row.
  if (rows.length > 1 && words.length === rows.length && !isRunTogether(words)) return [words];
  return isRunTogether(words) ? words.map((word) => [...word]) : rows;
}

/** "867254301" or "867 254 301": one word, or a word a row, with a character for each tile. */
function isRunTogether(words: readonly string[]): boolean {
  const isSquare = words.length === 1 || words.every((word) => word.length === words.length);
  return isSquare && /^([\d_.*x-]{4}|[\d_.*x-]{9})$/i.test(words.join(''));
}

/** Reads a board as people write one, or says what is wrong with it. It may still be unsolvable. */
export function parseBoard(text: string): Reading {
  const rows = splitRows(text);
  const words = rows.flat();
  const stranger = words.find((word) => !isTile(word));
  const fault = stranger ? `"${stranger.slice(0, 20)}" is not a tile number. ${EXAMPLE}` : faultOfShape(rows);
  if (fault) return { ok: false, reason: fault };

  const typed = words.map((word) => (BLANK.test(word) ? 0 : Number(word)));
  // Some write the blank as the last number, 16 in a 4×4.
  const numbers = typed.includes(0) ? typed : typed.map((number) => (number === typed.length ? 0 : number));
  const reason = faultOfNumbers(numbers);
  if (reason) return { ok: false, reason };
  const blank = numbers.length - 1;
  return {
    ok: true,
    position: { tiles: numbers.map((number) => (number === 0 ? blank : number - 1)), blank },
  };
}

/** Like `parseBoard`, but an unsolvable board is a fault too. */
export function readBoard(text: string): Reading {
  const reading = parseBoard(text);
  if (!reading.ok || isSolvable(reading.position)) return reading;
  const last = reading.position.blank;
  return {
    ok: false,
    reason:
      `${formatBoard(reading.position)} is unsolvable. Sliding reaches only half of all arrangements, and this ` +
      `is in the other half: it would end in order but for ${last - 1} and ${last}, swapped. Check for a typing ` +
      'mistake, or swap any two numbered tiles. (Solved means 1, 2, 3 and so on, with the blank last.)',
  };
}

function faultOfShape(rows: readonly string[][]): string | undefined {
  const cells = rows.flat().length;
  if (cells === 0) return `the board is empty. ${EXAMPLE}`;
  const uneven = rows.length > 1 ? rows.findIndex((row) => row.length !== rows.length) : -1;
  if (uneven >= 0) {
    const width = counted(rows[uneven]?.length ?? 0, 'tile');
    return `the board has ${rows.length} rows, but row ${uneven + 1} has ${width}. It must be square, with 0 for the blank.`;
  }
  const side = Math.sqrt(cells);
  if (Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE) return undefined;
  return `a board is a square from ${MIN_SIDE}×${MIN_SIDE} to ${MAX_SIDE}×${MAX_SIDE}, but this has ${counted(cells, 'tile')}. ${EXAMPLE}`;
}

function faultOfNumbers(numbers: readonly number[]): string | undefined {
  const missing = [...numbers.keys()].filter((number) => !numbers.includes(number));
  if (missing.length === 0) return undefined;
  const extra =
    numbers.find((number, index) => number >= numbers.length || numbers.indexOf(number) < index) ?? 0;
  const fault = extra >= numbers.length ? 'is too large' : 'appears more than once';
  return (
    `${extra} ${fault}, and ${missing.join(', ')} ${missing.length === 1 ? 'is' : 'are'} missing. ` +
    `Use each of 1 to ${numbers.length - 1} once, and 0 for the blank.`
  );
}
