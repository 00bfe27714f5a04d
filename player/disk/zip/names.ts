import { foldName } from '../../../schema/paths/file-tree.ts';
import { decodeSingleBytes, decodeUtf8 } from '../../../schema/puz/decode.ts';

type Decode = (name: Uint8Array) => string;

/** The upper halves of the two DOS code pages that TextDecoder lacks. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0';
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

/** Windows zips names in its language's old code page, and does not say which. The standard's own comes first. */
const LEGACY: Decode[] = [
  ...[CP437, CP850].map(
    (page): Decode =>
      (name) =>
        decodeSingleBytes(name, page),
  ),
  ...['windows-1252', 'ibm866', 'shift_jis', 'gbk', 'big5', 'euc-kr'].map(
    (label): Decode =>
      (name) =>
        new TextDecoder(label).decode(name),
  ),
];

/** Picks the encoding under which most of a zip's names are ones that its puzzles mention. */
export async function chooseDecoder(
  names: readonly Uint8Array[],
  readPuzzles: () => Promise<string>,
): Promise<Decode> {
  // macOS writes UTF-8 without setting the flag that says so, so the flag is no guide.
  if (names.every((name) => decodeUtf8(name) !== undefined)) return (name) => decodeUtf8(name) ?? '';
  const mentioned = new Set(partsOf(await readPuzzles()));
  const fit = (decode: Decode): number =>
    names.flatMap((name) => partsOf(decode(name))).filter((part) => mentioned.has(part)).length;
  const fits = LEGACY.map(fit);
  const legacy = LEGACY[fits.indexOf(Math.max(...fits))];
  return (name) => decodeUtf8(name) ?? legacy?.(name) ?? '';
}

function partsOf(text: string): string[] {
  return foldName(text).split(/[\s\\/"']+/);
}
