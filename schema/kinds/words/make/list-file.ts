import { InputError } from '../../../errors.ts';
import { type DocumentFormat, sniffDocument } from '../../../images/documents.ts';
import { sniffImage } from '../../../images/sniff.ts';
import type { Source } from '../../../make/pictures.ts';
import { decodeText, splitLines } from '../../../puz/decode.ts';

const MOST_BYTES = 1_000_000;
const MOST_LINES = 20_000;

const AS_TEXT = 'Save it as CSV or plain text.';
const OWN_FORMAT = `it is a spreadsheet or a document in its program's own format. ${AS_TEXT}`;

const DOCUMENTS: Record<DocumentFormat, string> = {
  zip: OWN_FORMAT,
  'old office': OWN_FORMAT,
  PDF: 'it is a PDF document. Copy its words into a plain text file.',
  RTF: `it is rich text. ${AS_TEXT}`,
  'Git LFS pointer': 'it is a Git LFS pointer. Run "git lfs pull" to get the list.',
};

/** The text of a word list, however it was saved, with LF between its lines. */
export async function readListFile(source: Source): Promise<{ text: string; warnings: string[] }> {
  function refuse(reason: string): never {
    throw new InputError(`${source.label}: ${reason}`);
  }

  const bytes = await source.read(MOST_BYTES + 1);
  if (bytes.length > MOST_BYTES) refuse(`it is larger than 1 MB, too large for a list of words. ${AS_TEXT}`);
  const document = sniffDocument(bytes);
  if (document) refuse(DOCUMENTS[document]);
  if (sniffImage(bytes)) refuse('it is a picture, and Wordless takes a list of words.');
  const { text: decoded, encoding } = decodeText(bytes);
  const lines = splitLines(decoded.trimEnd());
  if (lines.length > MOST_LINES) refuse(`it has more than ${MOST_LINES} lines. Split it into shorter lists.`);
  const text = lines.join('\n');
  if (text.includes('\0')) refuse(`it is not text. ${AS_TEXT}`);
  const guess = `${source.label}: it is not UTF-8, so it is read as Windows-1252, and accented letters may be wrong. In a spreadsheet save it as "CSV UTF-8"; in an editor choose the encoding UTF-8.`;
  return { text, warnings: encoding === 'Windows-1252' ? [guess] : [] };
}
