import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import sharp, { type Sharp } from 'sharp';
import { conversionFor, isHdr } from '../../schema/images/colour-codes.ts';
import { readPrimaryPicture } from '../../schema/images/heif.ts';

import type { Pixels } from '../../schema/images/pixels.ts';
import type { Size } from '../../schema/images/sniff.ts';
import { taggedPng } from '../../schema/images/tagged-png.ts';
import { coded } from '../../schema/messages/coded.ts';
import type { Source } from '../../schema/source.ts';
import { packagePath } from '../package-path.ts';
import { type Decoder, openInput, Unsupported } from './native.ts';
import { toPixels } from './pixels.ts';

export interface HeicRequest {
  bytes: Uint8Array;
  /** Which of the file's pictures, from 0. */
  page: number;
}

/** The brand of a still picture, by its codec. */
const BRANDS: Record<string, string> = { av01: 'avif', hvc1: 'heic' };

/** Opens the primary picture of a HEIC or an AVIF. */
export async function openHeif(source: Source): Promise<Decoder> {
  const bytes = Buffer.from(await source.read());
  const primary = readPrimaryPicture(bytes);
  if (!primary) {
    throw new Unsupported(coded('pictureIsAnimation'));
  }
  const { codec, colours } = primary;
  const brand = BRANDS[codec];
  if (!brand) {
    const name = codec.replace(/\W/g, '');
    throw new Unsupported(
      'unreadCompression',
      `it is a HEIF picture with "${name}" compression, which cannot be read. Export it as JPEG or PNG first.`,
    );
  }
  // The decoders turn down the brands of animations and bursts, though these hold a still picture too.
  bytes.fill(brand, 8, bytes.readUInt32BE(0));

  const header = { limitInputPixels: false, unlimited: true };
  const { pagePrimary: page = 0 } = await sharp(bytes, header).metadata();
  const { width, height, icc } = await sharp(bytes, { ...header, page }).metadata();
  // An ICC profile cannot describe light that is brighter than white.
  const profile = isHdr(colours) ? undefined : icc;
  const conversion = profile ? {} : conversionFor(colours);
  if (brand === 'avif') return { ...(await openInput(bytes, { page, ignoreIcc: !profile })), ...conversion };
  // Decoding takes seconds, and a maker may render the picture more than once.
  let decoded: Promise<() => Sharp> | undefined;
  return {
    width,
    height,
    async decode(): Promise<Sharp> {
      decoded ??= decodeHeic({ bytes, page });
      return (await decoded)();
    },
    ...(profile ? { toSrgb: (pixels) => convertToSrgb(pixels, profile) } : conversion),
  };
}

function convertToSrgb(pixels: Pixels, profile: Uint8Array): Promise<Pixels> {
  return toPixels(sharp(taggedPng(pixels, profile), { failOn: 'none' }));
}

/**
 * sharp ships no HEVC decoder, so the pixels come from libheif's WebAssembly build.
 * A thread of its own lets a batch use every core, and gives the decoder's memory back afterwards.
 */
async function decodeHeic(request: HeicRequest): Promise<() => Sharp> {
  // libheif prints its complaints; `stdout` and `stderr` keep them off the terminal.
  const options = { workerData: request, stdout: true, stderr: true };
  const worker = new Worker(packagePath('dist/heic.worker.cjs'), options);
  const [{ data, width, height }] = (await once(worker, 'message')) as [Size & { data: Uint8ClampedArray }];
  return () => sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
}
