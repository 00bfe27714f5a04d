import { InputError } from '../../../errors.ts';
import { type DocumentFormat, sniffDocument } from '../../../images/documents.ts';
import { sniffImage } from '../../../images/sniff.ts';
import type { Source } from '../../../make/pictures.ts';
import { type Coded, coded, inFile } from '../../../messages/coded.ts';
import { decodeText, splitLines } from '../../../puz/decode.ts';

const MOST_BYTES = 1_000_000;
const MOST_LINES = 20_000;

const DOCUMENTS: Record<DocumentFormat, Coded> = {
  zip: coded('listOwnFormat'),
  'old office': coded('listOwnFormat'),
  PDF: coded('listPdf'),
  RTF: coded('listRichText'),
  'Git LFS pointer': coded('lfsList'),
};

/** The text of a word list, however it was saved, with LF between its lines. */
export async function readListFile(source: Source): Promise<{ text: string; warnings: Coded[] }> {
  function refuse(reason: Coded): never {
    throw new InputError(inFile(source.label, reason));
  }

  const bytes = await source.read(MOST_BYTES + 1);
  if (bytes.length > MOST_BYTES) refuse(coded('listTooLarge'));
  const document = sniffDocument(bytes);
  if (document) refuse(DOCUMENTS[document]);
  if (sniffImage(bytes)) refuse(coded('listIsPicture'));
  const { text: decoded, encoding } = decodeText(bytes);
  const lines = splitLines(decoded.trimEnd());
  if (lines.length > MOST_LINES) refuse(coded('listTooLong', { limit: MOST_LINES }));
  const text = lines.join('\n');
  if (text.includes('\0')) refuse(coded('listNotText'));
  const guess = inFile(source.label, coded('listNotUtf8'));
  return { text, warnings: encoding === 'Windows-1252' ? [guess] : [] };
}
