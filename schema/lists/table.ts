import { decodeText, splitLines } from '../decode.ts';
import { InputError } from '../errors.ts';
import { type DocumentFormat, sniffDocument, sniffImage } from '../images/sniff.ts';
import { type Coded, coded, inFile } from '../messages/coded.ts';
import type { Source } from '../source.ts';
import { divideText } from './divide.ts';
import { MOST_LINES, type Place, type Table } from './rows.ts';

const MOST_COLUMNS = 200;
const MOST_TEXT_BYTES = 1_000_000;
/** A workbook may hold pictures, and other sheets than the list. */
const MOST_WORKBOOK_BYTES = 10_000_000;

const DOCUMENTS: Record<DocumentFormat, Coded> = {
  zip: coded('listOwnFormat'),
  'old office': coded('listOwnFormat'),
  PDF: coded('listPdf'),
  RTF: coded('listRichText'),
  'Git LFS pointer': coded('lfsList'),
};

/** A workbook, a CSV file or typed text as rows of cells. Throws an InputError that names the source. */
export async function readTable(source: Source, sheet?: Place): Promise<Table> {
  const bytes = await source.read(MOST_WORKBOOK_BYTES + 1);
  try {
    const table = await (sniffDocument(bytes) === 'zip' ? readZip : readText)(bytes, sheet);
    if (table.rows.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS))
      throw new InputError(coded('listTooWide', { limit: MOST_COLUMNS }));
    return table;
  } catch (error) {
    throw error instanceof InputError ? new InputError(inFile(source.label, error.reason)) : error;
  }
}

async function readZip(bytes: Uint8Array, sheet: Place | undefined): Promise<Table> {
  if (bytes.length > MOST_WORKBOOK_BYTES) throw new InputError(coded('workbookTooLarge'));
  return (await import('./workbook.ts')).readWorkbook(bytes, sheet);
}

function readText(bytes: Uint8Array, sheet: Place | undefined): Table {
  const document = sniffDocument(bytes);
  if (document) throw new InputError(DOCUMENTS[document]);
  if (sniffImage(bytes)) throw new InputError(coded('listIsPicture'));
  if (bytes.length > MOST_TEXT_BYTES) throw new InputError(coded('listTooLarge'));
  if (sheet !== undefined && sheet !== 1) throw new InputError(coded('listHasNoSheets'));
  const { text, encoding } = decodeText(bytes);
  const lines = splitLines(text.trimEnd());
  if (lines.length > MOST_LINES) throw new InputError(coded('listTooLong', { limit: MOST_LINES }));
  if (lines.some((line) => line.includes('\0'))) throw new InputError(coded('listNotText'));
  return { ...divideText(lines), isUnicode: encoding !== 'Windows-1252' };
}
