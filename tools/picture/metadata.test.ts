import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { FileDamage } from '../../schema/images/cursor.ts';
import { inspectImage } from '../../schema/images/inspect.ts';
import { withoutMetadata } from '../../schema/images/metadata.ts';
import { identify, standingFor } from '../../schema/puz/identity.ts';
import { sha256 } from '../system/sha256.ts';
import { bmp } from './testing/bmp.ts';
import { quarters } from './testing/pictures.ts';
import { PLACE, shown, withSecrets } from './testing/secrets.ts';

const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'avif'];
const picture = () => quarters(48, 32);
const jigsaw = { kind: 'jigsaw', version: 1, name: 'a', image: 'a', rows: 2, columns: 2, seed: 1 };
const idOf = (bytes) => identify({ puzzle: jigsaw, images: new Map([['a', { bytes }]]) }, sha256);

test.each([
  ...FORMATS.flatMap((format) => [1, 6].map((orientation) => [format, { orientation }])),
  ['jpeg', { progressive: true }],
  ['webp', { lossless: true }],
])('a %s file %j loses its secrets, and shows the same', async (format, options) => {
  const original = await withSecrets(picture(), format, options);
  const before = Buffer.from(original);
  const bare = Buffer.from(withoutMetadata(original));
  expect([original.includes(PLACE), bare.includes(PLACE), original.equals(before)]).toEqual([
    true,
    false,
    true,
  ]);
  const { exif, xmp, icc } = await sharp(bare).metadata();
  expect([(exif?.length ?? 0) <= 32, xmp, icc]).toEqual([
    true,
    undefined,
    (await sharp(original).metadata()).icc,
  ]);
  expect(await shown(bare)).toEqual(await shown(original));
  expect(inspectImage(bare)).toEqual(inspectImage(original));
  expect(withoutMetadata(bare)).toBe(bare);

  const marked = standingFor(original, bare, sha256);
  expect(await shown(marked)).toEqual(await shown(original));
  expect(idOf(bare)).not.toBe(idOf(original));
  expect(idOf(marked)).toBe(idOf(original));
  expect(standingFor(marked, withoutMetadata(marked), sha256)).toSatisfy(
    (again) => idOf(again) === idOf(original),
  );
});

test('a BMP loses its trailer', async () => {
  expect(Buffer.from(withoutMetadata(await withSecrets(picture(), 'bmp')))).toEqual(
    Buffer.from(await bmp(picture())),
  );
});

test.each(FORMATS)('a %s file without metadata is left as it is', async (format) => {
  const file = await picture().toFormat(format).toBuffer();
  expect(withoutMetadata(file)).toBe(file);
});

test.each(['gif', 'webp'])('an animated %s keeps its frames', async (format) => {
  const frames = await Promise.all([picture(), picture().flop()].map((frame) => frame.png().toBuffer()));
  const original = await withSecrets(sharp(frames, { join: { animated: true } }), format, {
    loop: 3,
    delay: [50, 70],
  });
  const { pages, loop, delay } = await sharp(withoutMetadata(original), { animated: true }).metadata();
  expect({ pages, loop, delay }).toEqual({ pages: 2, loop: 3, delay: [50, 70] });
});

test('an AVIF sequence keeps its track', () => {
  const file = readFileSync(new URL('testing/animated.avif', import.meta.url));
  expect(withoutMetadata(file)).toBe(file);
});

test('a damaged file is stripped or called damaged', async () => {
  const files = await Promise.all(
    [...FORMATS, 'bmp'].map((format) => withSecrets(picture(), format, { orientation: 6 })),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...files), damage, (file, changes) => {
      const damaged = Uint8Array.from(file);
      for (const [at, value] of changes) damaged[at % damaged.length] = value;
      try {
        expect(withoutMetadata(damaged).length).toBeLessThanOrEqual(damaged.length);
      } catch (error) {
        expect(error).toBeInstanceOf(FileDamage);
      }
    }),
    { numRuns: 500 },
  );
});
