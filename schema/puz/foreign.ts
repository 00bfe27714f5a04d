import { textAt } from '../images/cursor.ts';
import { type DocumentFormat, sniffDocument, sniffImage } from '../images/sniff.ts';

const USE_LINES = 'A .puz file has one "key: value" a line.';
const PACKED = 'This is an archive or an office document. Unpack it, or save it as plain text.';

const DOCUMENTS: Record<DocumentFormat, string> = {
  zip: PACKED,
  'old office': PACKED,
  PDF: `This is a PDF document. ${USE_LINES}`,
  RTF: 'This is rich text (RTF). Save it as plain text (in TextEdit, choose Format > Make Plain Text).',
  'Git LFS pointer': 'This is a Git LFS pointer. Run "git lfs pull".',
};

/** A download or a mail program may have left bytes before the header. */
const MOST_BYTES_BEFORE = 4096;

/** Where the header of a binary Across Lite file starts. It opens with a checksum of two bytes. */
export function acrossLiteStart(bytes: Uint8Array): number | undefined {
  const mark = textAt(bytes, 0, MOST_BYTES_BEFORE).indexOf('ACROSS&DOWN\0');
  return mark < 2 ? undefined : mark - 2;
}

/** Across Lite's files, binary or text, are also called .puz. */
export function isAcrossLite(bytes: Uint8Array): boolean {
  return acrossLiteStart(bytes) !== undefined || /^\W*<ACROSS PUZZLE/.test(textAt(bytes, 0, 64));
}

/** Says what a file is when it is plainly not a puzzle. */
export function describeForeignFile(bytes: Uint8Array, text: string): string | undefined {
  const start = text.trimStart();
  const document = sniffDocument(bytes);
  if (document) return DOCUMENTS[document];
  const format = sniffImage(bytes);
  if (format) return `This is a picture (${format}). "puzzle-tools make" turns it into a puzzle.`;
  if (/^<(!doctype|html|\?xml)/i.test(start)) {
    return 'This is a web page or XML. If you downloaded it, download the raw file instead.';
  }
  if (/^[{[]\s*["{]/.test(start)) return `This is JSON. ${USE_LINES}`;
  return undefined;
}
