import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import sharp, { type Sharp } from 'sharp';
import type { Size } from '../../schema/images/sniff.ts';
import type { Source } from '../../schema/make/pictures.ts';
import { packagePath } from '../package-path.ts';
import type { Decoder } from './decoder.ts';
import { primariesToSrgb } from './primaries.ts';
import { convertToSrgb } from './profile.ts';

export interface HeicRequest extends Size {
  bytes: Uint8Array;
}

export interface DecodedHeic extends Size {
  data: Uint8ClampedArray;
}

/** sharp reads a HEIC header but ships no HEVC decoder, so the pixels come from libheif's WebAssembly build. */
export async function openHeic(source: Source, head: Buffer): Promise<Decoder> {
  const bytes = await source.read();
  const { width, height, icc } = await sharp(bytes, { limitInputPixels: false, unlimited: true }).metadata();
  const toSrgb: Decoder['toSrgb'] = icc ? (pixels) => convertToSrgb(pixels, icc) : primariesToSrgb(head);
  return { width, height, toSrgb, decode: () => decodeHeic({ bytes, width, height }) };
}

/** A thread of its own lets a batch use every core, and gives the decoder's memory back afterwards. */
async function decodeHeic(request: HeicRequest): Promise<Sharp> {
  // libheif prints its complaints; `stdout` and `stderr` keep them off the terminal.
  const options = { workerData: request, stdout: true, stderr: true };
  const worker = new Worker(packagePath('dist/heic.worker.cjs'), options);
  const [{ data, width, height }] = (await once(worker, 'message')) as [DecodedHeic];
  return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
}
