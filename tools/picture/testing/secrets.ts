import sharp from 'sharp';
import { crc32 } from '../../../schema/images/crc32.ts';
import { paletteLength } from '../../../schema/images/gif.ts';
import { bmp } from './bmp.ts';

/** Stands for a photo's location, wherever a format can hold one. */
export const PLACE = 'SECRET-PLACE';

const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><city>${PLACE}</city></x:xmpmeta>`;
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const number = (value, length) => Buffer.from(value.toString(16).padStart(2 * length, '0'), 'hex');
const segment = (marker, text) => bytes([0xff, marker], number(text.length + 2, 2), text);
const insert = (file, at, ...parts) => bytes(file.subarray(0, at), ...parts, file.subarray(at));

const MORE = {
  jpeg(file) {
    const preview = segment(0xe0, `JFIF\0\x01\x01\0\0\x01\0\x01\x02\x02${PLACE}`);
    const others = [segment(0xed, `Photoshop 3.0\0${PLACE}`), segment(0xe2, `MPF\0${PLACE}`)];
    return insert(insert(file, -2, segment(0xfe, PLACE)), 2, preview, ...others);
  },
  png(file) {
    const chunk = bytes(`tEXtComment\0${PLACE}`);
    return insert(file, -12, number(chunk.length - 4, 4), chunk, number(crc32(chunk), 4));
  },
  gif: (file) =>
    insert(
      file,
      13 + paletteLength(file[10]),
      '!\xfe',
      [PLACE.length],
      PLACE,
      '\0!\xff\x0bXMP DataXMP',
      [PLACE.length],
      PLACE,
      '\0',
    ),
  avif: (file) => bytes(file, number(8 + PLACE.length, 4), 'uuid', PLACE),
};

/** A sharp image as a file that holds PLACE in its Exif, its XMP, its comments and a trailer. */
export async function withSecrets(image, format, { orientation = 1, ...options } = {}) {
  if (format === 'bmp') return bytes(await bmp(image), PLACE);
  const file = await image
    .withExif({ IFD0: { Artist: PLACE }, IFD3: { GPSMapDatum: PLACE, GPSLatitude: '51/1 30/1 3230/100' } })
    .withMetadata({ orientation })
    .withXmp(XMP)
    .toFormat(format, options)
    .toBuffer();
  return bytes(MORE[format]?.(file) ?? file, PLACE);
}

/** The pixels that a viewer shows. */
export function shown(file) {
  return sharp(file, { autoOrient: true, animated: true }).raw().toBuffer({ resolveWithObject: true });
}
