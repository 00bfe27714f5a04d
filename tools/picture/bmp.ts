import { decode } from 'bmp-ts';
import sharp, { type Sharp } from 'sharp';
import type { Source } from '../../schema/make/pictures.ts';
import type { Decoder } from './decoder.ts';

export async function openBmp(source: Source, head: Buffer): Promise<Decoder> {
  // A negative height means that rows run from the top.
  return {
    width: head.readInt32LE(18),
    height: Math.abs(head.readInt32LE(22)),
    decode: () => decodeBmp(source),
  };
}

async function decodeBmp(source: Source): Promise<Sharp> {
  const { data, width, height } = decode(Buffer.from(await source.read()), {
    toRGBA: true,
    maxResolutionInMP: Infinity,
  });
  // Opaque files come back with every alpha at zero.
  if (!hasAlpha(data)) for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
  return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
}

function hasAlpha(rgba: Buffer): boolean {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] !== 0) return true;
  return false;
}
