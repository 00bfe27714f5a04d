import { textAt } from '../images/cursor.ts';
import { type DocumentFormat, sniffDocument } from '../images/documents.ts';
import { sniffImage } from '../images/sniff.ts';

const USE_LINES = 'A .puz file has one "key: value" a line.';
const PACKED = 'This is an archive or an office document. Unpack it, or save it as plain text.';

const DOCUMENTS: Record<DocumentFormat, string> = {
  zip: PACKED,
  'old office': PACKED,
  PDF: `This is a PDF document. ${USE_LINES}`,
  RTF: 'This is rich text (RTF). Save it as plain text (in TextEdit, choose Format > Make Plain Text).',
  'Git LFS pointer': 'This is a Git LFS pointer. Run "git lfs pull".',
};

/** Says what a file is when it is plainly not a puzzle. */
export function describeForeignFile(bytes: Uint8Array, text: string): string | undefined {
  const head = textAt(bytes, 0, 1024);
  const start = text.trimStart();
  if (head.includes('ACROSS&DOWN\0') || start.startsWith('<ACROSS PUZZLE')) {
    return 'This is an Across Lite crossword, a different format that is also called .puz. Open it in a crossword program.';
  }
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
