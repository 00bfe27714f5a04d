import { encode } from 'bmp-ts';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { noise } from '../testing/library.ts';
import { inspectImage } from './inspect.ts';

const picture = () => noise(5, 150, 90);
const frames = await Promise.all([1, 2].map((seed) => noise(seed, 150, 90).png().toBuffer()));
const samples = [
  ['GIF', 'of many colours', await picture().blur(1).gif({ effort: 1 }).toBuffer()],
  ['GIF', 'of two colours, interlaced', await picture().gif({ colours: 2, progressive: true }).toBuffer()],
  ['PNG', 'plain', await picture().png().toBuffer()],
  ['JPEG', 'with metadata', await picture().withMetadata().jpeg().toBuffer()],
  ['JPEG', 'progressive', await picture().jpeg({ progressive: true }).toBuffer()],
  ['WebP', 'lossy', await picture().webp().toBuffer()],
  ['WebP', 'lossless', await picture().webp({ lossless: true }).toBuffer()],
  ['WebP', 'with alpha', await picture().ensureAlpha(0.5).webp().toBuffer()],
  ['AVIF', 'plain', await picture().avif({ effort: 0 }).toBuffer()],
  ['BMP', 'plain', encode({ data: Buffer.alloc(150 * 90 * 4), width: 150, height: 90, bitPP: 24 }).data],
];

describe.each(samples)('a %s, %s', (format, _, bytes) => {
  test('is measured, also with data after its end', () => {
    expect(inspectImage(bytes)).toEqual({ format, width: 150, height: 90 });
    expect(inspectImage(Buffer.concat([bytes, Buffer.from('trailing')]))).toMatchObject({ format });
  });

  test('is refused wherever it is cut', () => {
    const length = fc.oneof(fc.nat(bytes.length - 2), fc.nat(60));
    fc.assert(fc.property(length, (kept) => inspectImage(bytes.subarray(0, kept)).severity === 'error'));
    expect(inspectImage(bytes.subarray(0, -20)).message).toMatch(/cut short/);
  });

  test('gets a verdict whichever bytes are changed', () => {
    const changes = fc.array(fc.tuple(fc.oneof(fc.nat(200), fc.nat(bytes.length - 1)), fc.nat(255)));
    fc.assert(
      fc.property(changes, (list) => {
        const changed = Uint8Array.from(bytes);
        for (const [at, byte] of list) changed[at] = byte;
        const verdict = inspectImage(changed);
        return verdict.severity === 'error' || verdict.width > 0;
      }),
    );
  });
});

test('an animation that is cut after its first frame is refused', async () => {
  const bytes = await sharp(frames, { join: { animated: true } })
    .gif({ effort: 1 })
    .toBuffer();
  expect(inspectImage(bytes)).toMatchObject({ format: 'GIF', height: 90 });
  expect(inspectImage(bytes.subarray(0, -20)).message).toMatch(/cut short/);
});

test('a PNG with one changed byte is damaged', () => {
  const bytes = Uint8Array.from(samples[2][2]);
  bytes[bytes.length >> 1] ^= 1;
  expect(inspectImage(bytes).message).toMatch(/damaged/);
});

test('a GIF whose blocks are whole but whose pixels are not is damaged', () => {
  const header = [...Buffer.from('GIF89a'), 9, 0, 9, 0, 0x80, 0, 0, 0, 0, 0, 255, 255, 255];
  const frame = (side, codes) =>
    Uint8Array.from([...header, 0x2c, 0, 0, 0, 0, side, 0, side, 0, 0, 2, 2, ...codes, 0, 0x3b]);
  const onePixel = [0x44, 0x01];
  expect(inspectImage(frame(1, onePixel))).toMatchObject({ format: 'GIF' });
  expect(inspectImage(frame(9, onePixel)).message).toMatch(/damaged/);
  expect(inspectImage(frame(1, [0xfc, 0xff])).message).toMatch(/damaged/);
});

test('more than 250 megapixels is refused', () => {
  const bytes = Uint8Array.from(samples[0][2]).fill(0xff, 6, 10);
  expect(inspectImage(bytes).code).toBe('image-too-large');
});

test.each([
  ['', /is empty/],
  ['hello', /not an image/],
  ['<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', /is SVG. Convert it/],
  ['II*\0rest', /is TIFF/],
  ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', /is HEIC/],
  ['version https://git-lfs.github.com/spec/v1\n', /git lfs pull/],
])('%j is named for what it is', (content, message) => {
  expect(inspectImage(Buffer.from(content)).message).toMatch(message);
});
