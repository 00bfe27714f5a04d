import { readFile, stat } from 'node:fs/promises';
import { decodeText, splitLines } from '../../../schema/puz/decode.ts';
import { InputError } from '../../errors.ts';
import { blame } from '../../system-error.ts';
import type { Source } from '../maker.ts';

const MOST_BYTES = 1_000_000;
const MOST_LINES = 20_000;

const AS_TEXT = 'Save it as CSV or plain text.';
/** Matched against the first bytes, read as Latin-1. */
const OTHER_FILES: readonly [RegExp, string][] = [
  [
    /^(PK..[^\w\s]|\xd0\xcf.\xe0)/s,
    `it is a spreadsheet or a document in its program's own format. ${AS_TEXT}`,
  ],
  [/^%PDF/, 'it is a PDF document. Copy its words into a plain text file.'],
  [/^\{\\rtf/, `it is rich text. ${AS_TEXT}`],
  [
    /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s,
    'it is a picture, and Wordless takes a list of words.',
  ],
];

/** The text of a word list, however it was saved, with LF between its lines. */
export async function readListFile({ path, label }: Source): Promise<string> {
  function refuse(reason: string): never {
    throw new InputError(`${label}: ${reason}`);
  }

  let bytes: Buffer;
  try {
    const file = await stat(path);
    // Reading a pipe or a device could wait for ever.
    if (!file.isFile()) refuse('it is not a file. Save the words in a text file.');
    if (file.size > MOST_BYTES) refuse(`it is larger than 1 MB, too large for a list of words. ${AS_TEXT}`);
    bytes = await readFile(path);
  } catch (error) {
    throw blame(label, error);
  }

  const start = bytes.toString('latin1', 0, 16);
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) refuse(other[1]);
  const lines = splitLines(decodeText(bytes).text);
  if (lines.length > MOST_LINES) refuse(`it has more than ${MOST_LINES} lines. Split it into shorter lists.`);
  const text = lines.join('\n');
  if (text.includes('\0')) refuse(`it is not text. ${AS_TEXT}`);
  return text;
}
