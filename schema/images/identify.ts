import { decodeText } from '../decode.ts';
import { type Coded, coded } from '../messages/coded.ts';
import { type ReadBytes, textAt } from './cursor.ts';
import { type DocumentFormat, type ImageFormat, sniffDocument, sniffImage } from './sniff.ts';
import { isCameraRaw } from './tiff.ts';

/** A picture we can read, or the reason and the fix for anything else. */
type Identity = { format: ImageFormat } | { refusal: Coded };

const SNIFF_BYTES = 16_384;
/** An SVG may open with a whole licence, or with styles in its DOCTYPE. */
const LONG_PROLOG_BYTES = 2 ** 20;

const OS2_HEADER_BYTES = 12;

const RAW = { refusal: coded('pictureIsRaw') };
const UNKNOWN = {
  refusal: coded('notPicture'),
};

const DOCUMENTS: Record<DocumentFormat, Coded> = {
  zip: coded('pictureInZip'),
  'old office': coded('pictureInDocument'),
  PDF: coded('pictureIsPdf'),
  RTF: coded('pictureInRichText'),
  'Git LFS pointer': coded('lfsPicture'),
};

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are binary
/** Some of these pose as TIFF or HEIC. */
const CAMERA_RAW =
  /^(II\*\0.{4}(CR\x02|IIII)|IIR[OS]|MMOR|IIU\0|II.{4}HEAPCCDR|\0MRM|FOVb|FUJIFILMCCD|.{4}ftypcrx )/s;

/** What else people take for a picture, by its first bytes read as Latin-1. */
const SIGNATURES: readonly [RegExp, Identity][] = [
  [/^(II\+\0|MM\0\+)/, { format: 'TIFF' }],
  [/^(.{4}(ftyp|moov|wide)|RIFF.{4}AVI |\x1aE\xdf\xa3)/s, { refusal: coded('pictureIsVideo') }],
  [/^\x1f\x8b/, { refusal: coded('pictureIsGzip') }],
  [/^(\0\0\0\x0cjP {2}|\xff\x4f\xff\x51)/, { refusal: coded('unreadFormat', { format: 'JPEG 2000' }) }],
  [/^8BPS/, { refusal: coded('pictureIsPhotoshop') }],
  [/^(\xff\x0a|\0\0\0\x0cJXL )/, { refusal: coded('unreadFormat', { format: 'JPEG XL' }) }],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: file signatures are binary

/** Tells what a file is from its content; its name is never trusted. A refusal follows the name and a colon. */
export async function identify(read: ReadBytes): Promise<Identity> {
  const head = await read(SNIFF_BYTES);
  const first = identifyHead(head);
  const mayHaveLongProlog = first === UNKNOWN && textAt(head, 0, 8).includes('<');
  const identity = mayHaveLongProlog ? identifyHead(await read(LONG_PROLOG_BYTES)) : first;
  if (!('format' in identity) || identity.format !== 'TIFF') return identity;
  return (await isCameraRaw(read)) ? RAW : identity;
}

function identifyHead(head: Uint8Array): Identity {
  if (head.length === 0) return { refusal: coded('emptyPicture') };
  const start = textAt(head, 0, 64);
  if (CAMERA_RAW.test(start)) return RAW;
  const format = sniffImage(head);
  if (format === 'BMP' && head[14] === OS2_HEADER_BYTES) return { refusal: coded('pictureIsOs2') };
  // Markup gets a closer look, since a web page may hold an SVG and an SVG may be in any encoding.
  if (format && format !== 'SVG') return { format };
  const document = sniffDocument(head);
  if (document) return { refusal: DOCUMENTS[document] };
  return (
    SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? identifyMarkup(decodeText(head).text)
  );
}

function identifyMarkup(text: string): Identity {
  if (!text.trimStart().startsWith('<')) return UNKNOWN;
  const root = text.replace(/<!--.*?(-->|$)/gs, '').match(/<(?:\w+:)?([a-z]\w*)/i)?.[1];
  if (root === 'svg') return { format: 'SVG' };
  if (!/<(!doctype html|html|head|body)\b/i.test(text)) return UNKNOWN;
  return { refusal: coded('pictureIsWebPage') };
}
