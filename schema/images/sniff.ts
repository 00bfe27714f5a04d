import { textAt } from './cursor.ts';

export type ImageFormat = 'GIF' | 'PNG' | 'JPEG' | 'WebP' | 'AVIF' | 'BMP' | 'HEIC' | 'TIFF' | 'SVG';

export interface Size {
  width: number;
  height: number;
}

/** Tells a picture's format by its content, whatever the file is called. */
export function sniffImage(bytes: Uint8Array): ImageFormat | undefined {
  const head = textAt(bytes, 0, 48);
  if (/^GIF8[79]a/.test(head)) return 'GIF';
  if (head.startsWith('\x89PNG\r\n\x1a\n')) return 'PNG';
  if (head.startsWith('\xff\xd8\xff')) return 'JPEG';
  if (/^RIFF.{4}WEBP/s.test(head)) return 'WebP';
  if (/^.{4}ftyp(.{4})*?avi[fs]/s.test(head)) return 'AVIF';
  if (/^.{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s.test(head)) return 'HEIC';
  if (head.startsWith('BM') && head.startsWith('\0\0\0', 15)) return 'BMP';
  if (head.startsWith('II*\0') || head.startsWith('MM\0*')) return 'TIFF';
  const markup = textAt(bytes, 0, 1024);
  return /^(\xef\xbb\xbf)?\s*<(?!!doctype html|html)/i.test(markup) && markup.includes('<svg')
    ? 'SVG'
    : undefined;
}

export function mediaTypeOf(format: ImageFormat): string {
  return format === 'SVG' ? 'image/svg+xml' : `image/${format.toLowerCase()}`;
}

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
