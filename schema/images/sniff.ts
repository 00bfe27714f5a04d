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
