import { textAt } from './cursor.ts';

/** What people bring in place of a picture, a puzzle or a word list. Today's office files are zips. */
export type DocumentFormat = 'zip' | 'old office' | 'PDF' | 'RTF' | 'Git LFS pointer';

const SIGNATURES: readonly [string, DocumentFormat][] = [
  ['PK\x03\x04', 'zip'],
  ['\xd0\xcf\x11\xe0', 'old office'],
  ['%PDF', 'PDF'],
  ['{\\rtf', 'RTF'],
  ['version https://git-lfs', 'Git LFS pointer'],
];

/** Tells a document by its first bytes, past any byte-order mark and blank lines that an editor put before them. */
export function sniffDocument(bytes: Uint8Array): DocumentFormat | undefined {
  const head = textAt(bytes, 0, 64).replace(/^(\xef\xbb\xbf)?\s*/, '');
  return SIGNATURES.find(([signature]) => head.startsWith(signature))?.[1];
}
