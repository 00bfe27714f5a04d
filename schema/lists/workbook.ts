import { strFromU8, unzipSync, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { InputError } from '../errors.ts';
import { coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import { findHeading } from './headings.ts';
import { MOST_LINES, type Place, type Row, type Table, tidyRows } from './rows.ts';

const MOST_XML_BYTES = 30_000_000;
/** The library fills in every cell up to the furthest one that holds a value. */
const MOST_CELLS = 5_000_000;

/** One sheet of an .xlsx file: the one asked for, else the first with a heading of words, else the longest. */
export async function readWorkbook(bytes: Uint8Array, wanted: Place | undefined): Promise<Table> {
  const sheets = await readAll(bytes);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const names = filled.map(({ name }) => name);
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === String(wanted).toLowerCase());
  const sheet =
    wanted === undefined
      ? (filled.find(({ rows }) => findHeading(rows)?.roles.includes('word')) ??
        filled.find(({ rows }) => findHeading(rows)?.roles.includes('clue')) ??
        filled.toSorted((a, b) => b.rows.length - a.rows.length)[0] ??
        sheets[0])
      : (named ?? sheets[Number(wanted) - 1]);
  if (!sheet) {
    throw new InputError(coded('noSuchSheet', { sheet: quote(wanted), sheets: names.map(quote).join(', ') }));
  }
  if (sheet.rows.length > MOST_LINES) throw new InputError(coded('listTooLong', { limit: MOST_LINES }));
  return { rows: sheet.rows, isUnicode: true, sheets: { names, chosen: sheet.name } };
}

async function readAll(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    const sheets = await readSheets(boundedCopy(bytes).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: tidyRows(data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))),
    }));
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(coded('workbookDamaged'), { cause });
  }
}

function textOf(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? '').slice(0, 10) : String(value ?? '');
}

/** The workbook's XML alone, once it is known to fit in memory. The library has no limits of its own. */
function boundedCopy(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      const isXml = /^xl\/.*\.(xml|rels)$/.test(name);
      if (isXml) size += originalSize;
      if (size > MOST_XML_BYTES) throw new InputError(coded('workbookTooLarge'));
      return isXml;
    },
  });
  if (!parts['xl/workbook.xml']) throw new InputError(coded('listOwnFormat'));
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(strFromU8(part)), 0);
  if (cells > MOST_CELLS) throw new InputError(coded('workbookTooLarge'));
  return zipSync(parts, { level: 0 });
}

function cellsSpanned(xml: string): number {
  let [columns, rows] = [1, 0];
  for (const [, letters = '', digits, end] of xml.matchAll(
    /\sr\s*=\s*["']([A-Z]*)(\d+)[^<>]{0,200}?(\/?)>/g,
  )) {
    rows = Math.max(rows, Number(digits));
    // A cell that closes itself has only a style.
    const column = end ? 0 : [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return columns * rows;
}
