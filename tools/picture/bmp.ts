import { decode } from 'bmp-ts';
import sharp, { type Sharp } from 'sharp';
import { coded } from '../../schema/messages/coded.ts';
import type { Source } from '../../schema/source.ts';
import { type Decoder, Unsupported } from './native.ts';

const WRAPPED: Record<number, string> = { 4: 'JPEG', 5: 'PNG' };

export async function openBmp(source: Source): Promise<Decoder> {
  const head = Buffer.from(await source.read(34));
  const [bits, wrapped] = [head.readUInt16LE(28), WRAPPED[head.readUInt32LE(30)]];
  if (wrapped || bits === 2 || bits === 64) {
    const feature = wrapped ? `${wrapped} compression` : `${bits} bits a pixel`;
    throw new Unsupported(coded('unreadFeature', { format: 'BMP', feature }));
  }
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
