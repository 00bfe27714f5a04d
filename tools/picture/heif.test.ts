import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileDamage } from '../../schema/images/cursor.ts';
import { readPrimaryPicture } from '../../schema/images/heif.ts';
import { box, grid, heif, itemOf, nclx } from './testing/heif.ts';
import { colourAt, expectColour, expectQuarters, quarters, YELLOW } from './testing/pictures.ts';
import { read } from './testing/read.ts';

/** 96×64, from heif-enc and avifenc. The animation shows the quarters, and then the grey picture. */
const fixture = (name) => readFileSync(new URL(`./testing/${name}`, import.meta.url));
const av1 = async (image) => itemOf(await image.avif({ effort: 0, quality: 95 }).toBuffer());
const withProperty = (item, property) => ({ ...item, properties: [...item.properties, property] });

describe.each([
  ['heic', itemOf(fixture('quarters.heic')), itemOf(fixture('grey.heic'))],
  ['avif', await av1(quarters(96, 64)), await av1(quarters(96, 64).negate())],
])('%s', (brand, wanted, other) => {
  const tiled = heif(brand, [grid(192, 128, [2, 3, 4, 5]), wanted, wanted, wanted, wanted]);

  test('gives the primary picture and not the first', async () => {
    expectQuarters((await read(heif(brand, [other, wanted], 2))).pixels);
  });

  test('takes no colours from another picture, such as the HDR form of a gain map', async () => {
    const { pixels, warnings } = await read(heif(brand, [withProperty(other, nclx(9, 16)), wanted], 2));
    expectQuarters(pixels);
    expect(warnings).toEqual([]);
  });

  test('joins tiles, and refuses them when any part is missing', async () => {
    expectColour(colourAt((await read(tiled)).pixels, 0.9, 0.9), YELLOW);
    for (const lost of [1, wanted.data.length, wanted.data.length + 20]) {
      await expect(read(tiled.subarray(0, -lost))).rejects.toThrow(/cut short/);
    }
    await expect(read(Buffer.from(tiled).fill(0, tiled.length - wanted.data.length))).rejects.toThrow(
      /damaged/,
    );
  });

  test('a corrupted container is read or called damaged, and nothing else', () => {
    fc.assert(
      fc.property(fc.nat(tiled.length - 1), fc.nat(255), (place, value) => {
        try {
          readPrimaryPicture(Buffer.from(tiled).fill(value, place, place + 1));
        } catch (error) {
          expect(error).toBeInstanceOf(FileDamage);
        }
      }),
      { numRuns: 500 },
    );
  });
});

test('a HEIC with a gap in the middle is damaged', async () => {
  const bytes = fixture('quarters.heic');
  await expect(read(bytes.fill(0, bytes.length - 100, bytes.length - 20))).rejects.toThrow(/damaged/);
});

test('an animated AVIF gives its first frame', async () => {
  expectQuarters((await read(fixture('animated.avif'))).pixels);
});

test.each(['msf1', 'hevc', 'heis'])('a HEIC of the brand %s gives its still picture', async (brand) => {
  expectQuarters((await read(heif(brand, [itemOf(fixture('quarters.heic'))]))).pixels);
});

test.each([
  [Buffer.concat([box('ftyp', 'avis\0\0\0\0msf1'), box('moov')]), /animation with no still picture/],
  [heif('mif1', [{ type: 'vvc1', data: Buffer.alloc(9), properties: [] }]), /"vvc1" compression/],
])('names what it cannot read (%#)', async (bytes, cause) => {
  await expect(read(bytes)).rejects.toThrow(cause);
});

describe('HDR is brought into range, with a warning:', () => {
  // Black, 18% grey, reference white and the peak, as ITU-R BT.2408 gives their signal levels.
  const levels = (...shares) =>
    quarters(
      96,
      64,
      shares.map((share) => Array(3).fill(Math.round(255 * share))),
    );
  const expectGreys = ({ pixels, warnings }) => {
    expectQuarters(
      pixels,
      [0, 101, 250, 255].map((grey) => [grey, grey, grey]),
      8,
    );
    expect(warnings).toEqual([expect.stringMatching(/^a: .*HDR/)]);
  };

  test.each([
    ['PQ', 16, 0.58],
    ['HLG', 18, 0.75],
  ])('%s in an AVIF', async (_, transfer, white) => {
    expectGreys(
      await read(heif('avif', [withProperty(await av1(levels(0, 0.38, white, 1)), nclx(9, transfer))])),
    );
  });

  test('PQ in a PNG', async () => {
    const png = await levels(0, 0.38, 0.58, 1).png().toBuffer();
    const chunk = Buffer.from('\0\0\0\x04cICP\x09\x10\0\x01....', 'latin1');
    chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
    expectGreys(await read(Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)])));
  });
});
