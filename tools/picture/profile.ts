import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import type { Pixels } from '../../schema/images/pixels.ts';
import { fromPixels, toPixels } from './pixels.ts';

/** A PNG's signature and header chunk, after which a profile may follow. */
const PNG_HEADER_BYTES = 33;

/** Converts pixels from an ICC profile to sRGB. sharp honours only an embedded profile, so it gets a PNG that has one. */
export async function convertToSrgb(pixels: Pixels, profile: Buffer): Promise<Pixels> {
  const png = await fromPixels(pixels).png({ compressionLevel: 0 }).toBuffer();
  const chunk = pngChunk('iCCP', Buffer.concat([Buffer.from('icc\0\0'), deflateSync(profile)]));
  const tagged = Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
  return toPixels(sharp(tagged, { failOn: 'none' }));
}

function pngChunk(type: string, content: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
