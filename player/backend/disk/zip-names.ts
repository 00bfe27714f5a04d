import { decodeSingleBytes, decodeUtf8 } from '../../../schema/puz/decode.ts';
import { foldName } from '../../../schema/puz/paths/file-tree.ts';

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
  (name) => decodeSingleBytes(name, CP437),
  (name) => decodeSingleBytes(name, CP850),
  ...['windows-1252', 'ibm866', 'shift_jis', 'gbk', 'big5', 'euc-kr'].map((label): Decode => {
    const decoder = new TextDecoder(label);
    return (name) => decoder.decode(name);
  }),
];

/** macOS writes UTF-8 without the flag that says so, and a short name in another encoding can pass for UTF-8. */
const CANDIDATES: Decode[] = [...LEGACY.map(afterUtf8), ...LEGACY];

function afterUtf8(legacy: Decode): Decode {
  return (name) => decodeUtf8(name) ?? legacy(name);
}

const ascii: Decode = (name) => decodeSingleBytes(name, '');

/** Picks the first encoding under which the most of a zip's names are ones that its puzzles mention. */
export async function chooseDecoder(
  names: readonly Uint8Array[],
  readPuzzles: () => Promise<string>,
): Promise<Decode> {
  const doubtful = names.filter((name) => name.some((byte) => byte >= 0x80));
  if (doubtful.length === 0) return ascii;
  const mentioned = new Set(partsOf(await readPuzzles()));
  const fits = CANDIDATES.map(
    (decode) =>
      doubtful.flatMap((name) => partsOf(decode(name))).filter((part) => mentioned.has(part)).length,
  );
  return CANDIDATES[fits.indexOf(Math.max(...fits))] ?? ascii;
}

function partsOf(text: string): string[] {
  return foldName(text).split(/[\s\\/"']+/);
}
