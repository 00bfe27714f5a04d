import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../schema/errors.ts';
import { renderSquare } from '../../schema/make/crop.ts';
import { fileSource } from '../system/file-source.ts';
import { tempFolder } from '../testing/folders.ts';
import { openPicture } from './picture.ts';
import { pictures } from './pictures.ts';
import { bmp } from './testing/bmp.ts';
import {
  BLUE,
  colourAt,
  expectColour,
  expectQuarters,
  GREEN,
  gradient,
  quarters,
  RED,
  save,
  WHITE,
  YELLOW,
} from './testing/pictures.ts';

/** 96×64 quarters as a phone stores them: on their side with a rotation property, in Display P3. */
const heic = readFileSync(new URL('./testing/turned-p3.heic', import.meta.url));

const SHAPES = `<path d="M0 0h3v2H0z" fill="rgb(${RED})"/><path d="M3 0h3v2H3z" fill="rgb(${GREEN})"/>
  <path d="M0 2h3v2H0z" fill="rgb(${BLUE})"/><path d="M3 2h3v2H3z" fill="rgb(${YELLOW})"/>`;
const svg = (attributes = '', shapes = SHAPES) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4" ${attributes}>${shapes}</svg>`;
const jpeg = () => quarters().jpeg({ quality: 95 }).toBuffer();
const withClearGreen = () =>
  quarters(240, 160, [
    [...RED, 255],
    [...GREEN, 0],
    [...BLUE, 255],
    [...YELLOW, 255],
  ]);

const p3Avif = () => quarters().withIccProfile('p3').avif({ effort: 0, quality: 90 }).toBuffer();

/** Turns the box of an ICC profile into one that gives primaries, the sRGB curve, BT.601 and full range by number. */
function withPrimaries(bytes, primaries) {
  const copy = Buffer.from(bytes);
  const type = copy.toString('latin1').search(/(?<=colr)(prof|rICC)/);
  copy.set([...Buffer.from('nclx'), 0, primaries, 0, 13, 0, 6, 0x80], type);
  return copy;
}

async function read(bytes, name = 'picture', folder = tempFolder()) {
  const picture = await openPicture(await save(folder, name, bytes));
  const pixels = await picture.render({ width: 120, height: 80, fit: 'fill' });
  expect(pixels.data.length).toBe(pixels.width * pixels.height * 3);
  return { picture, pixels };
}

describe('reads by content', () => {
  test.each(
    Object.entries({
      JPEG: jpeg,
      'progressive JPEG': () => quarters().jpeg({ progressive: true }).toBuffer(),
      'Display P3 JPEG': () => quarters().withIccProfile('p3').jpeg({ quality: 95 }).toBuffer(),
      'JPEG with a video after it': async () =>
        Buffer.concat([await jpeg(), Buffer.from('\0\0\0\x18ftypmp42'.repeat(99))]),
      'JPEG with stray bytes': async () => {
        const bytes = await jpeg();
        const scan = bytes.indexOf('ffda', 'hex');
        return Buffer.concat([bytes.subarray(0, scan), Buffer.from([1, 2, 3]), bytes.subarray(scan)]);
      },
      'JPEG without its end marker': async () => (await jpeg()).subarray(0, -2),
      PNG: () => quarters().png().toBuffer(),
      '2-bit PNG': () => quarters().png({ colours: 4 }).toBuffer(),
      'interlaced 16-bit PNG': () => quarters().toColourspace('rgb16').png({ progressive: true }).toBuffer(),
      '16-bit PNG with a profile': () =>
        quarters().toColourspace('rgb16').withIccProfile('p3').png().toBuffer(),
      WebP: () => quarters().webp().toBuffer(),
      AVIF: () => quarters().avif({ effort: 0 }).toBuffer(),
      GIF: () => quarters().gif().toBuffer(),
      TIFF: () => quarters().tiff({ compression: 'lzw' }).toBuffer(),
      HEIC: () => heic,
      'HEIC that names Display P3 by number': () => withPrimaries(heic, 12),
      'Display P3 AVIF': p3Avif,
      'AVIF that names Display P3 by number': async () => withPrimaries(await p3Avif(), 12),
      BMP: () => bmp(quarters()),
      'top-down BMP': () => bmp(quarters(), { topDown: true }),
      '32-bit BMP with unused alpha': () => bmp(quarters().ensureAlpha(0)),
      SVG: svg,
      'SVG in millimetres': () => svg('width="297mm" height="198mm"'),
      'SVG of 2.4 by 1.6': () => svg('width="2.4" height="1.6"'),
      'vast SVG': () => svg('width="60000" height="40000"'),
      'SVG after a prolog': () =>
        `\ufeff<?xml version="1.0"?>\r\n<!-- <html> -->\r\n<!DOCTYPE svg>\r\n${svg()}`,
      'SVG after blank lines': () => `\n\n<?xml version="1.0"?>${svg()}`,
      'UTF-16 SVG': () => Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${svg()}`, 'utf16le'),
      'Windows-1252 SVG': () => Buffer.from(svg('', `<title>Été</title>${SHAPES}`), 'latin1'),
      'SVG copied from a web page': () => svg().replace(/xmlns=".*?"/, ''),
    }),
  )('%s', async (_, bytes) => {
    const { picture, pixels } = await read(bytes(), 'misnamed.txt');
    expect(picture.width / picture.height).toBeCloseTo(1.5, 1);
    expectQuarters(pixels);
  });

  test('AVIF in BT.2020', async () => {
    // sRGB's pure red, green, blue and white, in BT.2020's primaries.
    const wide = quarters(240, 160, [[208, 74, 34], [155, 246, 84], [59, 27, 243], WHITE]);
    const avif = await wide.withIccProfile('srgb').avif({ effort: 0, quality: 100 }).toBuffer();
    const { pixels } = await read(withPrimaries(avif, 9));
    expectQuarters(pixels, [[255, 0, 0], [0, 255, 0], [0, 0, 255], WHITE], 20);
  });

  test('CMYK JPEG, within what ink can print', async () => {
    expectQuarters((await read(quarters().withIccProfile('cmyk').jpeg().toBuffer())).pixels, undefined, 60);
  });

  test.each(['b-w', 'grey16'])('%s PNG', async (space) => {
    const greys = [0, 80, 160, 240].map((grey) => [grey, grey, grey]);
    expectQuarters(
      (await read(quarters(240, 160, greys).toColourspace(space).png().toBuffer())).pixels,
      greys,
    );
  });

  // What a camera stores for each tag, from the EXIF specification's table.
  test.each([
    [1, [RED, GREEN, BLUE, YELLOW]],
    [2, [GREEN, RED, YELLOW, BLUE]],
    [3, [YELLOW, BLUE, GREEN, RED]],
    [4, [BLUE, YELLOW, RED, GREEN]],
    [5, [RED, BLUE, GREEN, YELLOW]],
    [6, [GREEN, YELLOW, RED, BLUE]],
    [7, [YELLOW, GREEN, BLUE, RED]],
    [8, [BLUE, RED, YELLOW, GREEN]],
  ])('EXIF orientation %i', async (orientation, stored) => {
    const image = orientation < 5 ? quarters(240, 160, stored) : quarters(160, 240, stored);
    const { picture, pixels } = await read(image.withMetadata({ orientation }).jpeg().toBuffer());
    expect([picture.width, picture.height]).toEqual([240, 160]);
    expectQuarters(pixels);
  });

  test.each(['Été à Montréal (2).JPG', '写真.png', 'photo[1]', 'photo.jpg[shrink=2]', '100%.svg'])(
    'named %s',
    async (name) => {
      expectQuarters((await read(jpeg(), name)).pixels);
    },
  );

  test.each(
    Object.entries({
      PNG: () => withClearGreen().png().toBuffer(),
      '16-bit PNG': () => withClearGreen().toColourspace('rgb16').png().toBuffer(),
      GIF: () => withClearGreen().gif().toBuffer(),
      WebP: () => withClearGreen().webp().toBuffer(),
      BMP: () => bmp(withClearGreen()),
      SVG: () => svg().replace(`rgb(${GREEN})`, 'none'),
    }),
  )('transparency in %s goes onto white', async (_, bytes) => {
    expectQuarters((await read(bytes())).pixels, [RED, WHITE, BLUE, YELLOW]);
  });

  test.each(['gif', 'webp'])('an animated %s gives its first frame', async (format) => {
    const frames = await Promise.all(
      [quarters(), quarters().negate()].map((frame) => frame.png().toBuffer()),
    );
    const { picture, pixels } = await read(
      sharp(frames, { join: { animated: true } })
        .toFormat(format)
        .toBuffer(),
    );
    expect(picture.height).toBe(160);
    expectQuarters(pixels);
  });

  test('a tiny SVG is drawn sharp, not enlarged', async () => {
    expectColour(colourAt((await read(svg())).pixels, 0.49, 0.25), RED);
  });

  test('an SVG cannot pull in a neighbouring file', async () => {
    const folder = tempFolder();
    const { path } = await save(folder, 'private.png', quarters().png().toBuffer());
    const links = ['private.png', `file://${path}`].map(
      (href) => `<image href="${href}" width="6" height="4"/>`,
    );
    expectQuarters((await read(svg('', links.join('')), 'a.svg', folder)).pixels, [
      WHITE,
      WHITE,
      WHITE,
      WHITE,
    ]);
  });
});

describe('refuses, naming the file,', () => {
  const half = (bytes) => bytes.subarray(0, bytes.length / 2);

  test.each([
    ['', /empty/],
    ['<!DOCTYPE html><html><body><svg></svg>', /web page/],
    ['%PDF-1.7', /PDF.*Export/],
    ['\0\0\0\x14ftypqt  \0\0\0\0', /video/],
    ['II*\0\x10\0\0\0CR\x02\0', /RAW/],
    ['PK\x03\x04', /zip/],
    [`BM${'\0'.repeat(12)}\x0c\0\0\0`, /OS\/2/],
    ['BMW service record', /not a picture.*Use JPEG/],
    [svg().slice(0, -20), /SVG file is cut short or damaged/],
  ])('%j', async (text, cause) => {
    const failure = await read(Buffer.from(text, 'latin1'), 'a.jpg').catch((error) => error);
    expect(failure).toBeInstanceOf(InputError);
    expect(failure.message).toMatch(/^a\.jpg: [^\n]+$/);
    expect(failure.message).toMatch(cause);
  });

  test.each(['jpeg', 'png', 'webp', 'gif', 'tiff', 'avif'])('half a %s', async (format) => {
    const bytes = await gradient().resize(160).toFormat(format).toBuffer();
    await expect(read(half(bytes))).rejects.toThrow(/^picture: .* cut short/);
  });

  test.each(['jpeg', 'png'])('a tall %s that is cut short below the crop', async (format) => {
    const bytes = await gradient().resize(300, 900, { fit: 'fill' }).toFormat(format).toBuffer();
    const picture = await openPicture(
      await save(tempFolder(), 'tall', bytes.subarray(0, bytes.length * 0.95)),
    );
    await expect(renderSquare(picture, 'centre', 100, pictures)).rejects.toThrow(/^tall: .* cut short/);
  });

  test('part of a BMP or a HEIC', async () => {
    for (const bytes of [half(await bmp(quarters())), half(heic), heic.subarray(0, -250)]) {
      await expect(read(bytes)).rejects.toThrow(/^picture: .* cut short/);
    }
  });

  test('a sound file of a rare type, without calling it damaged', async () => {
    const [twelveBit, wrapper] = [await jpeg(), await bmp(quarters())];
    twelveBit.set([0xc1, 0, 17, 12], twelveBit.indexOf('ffc0', 'hex') + 1);
    wrapper[30] = 5;
    await expect(read(twelveBit)).rejects.toThrow(/^picture: .*beyond what the decoder.*precision 12/);
    await expect(read(wrapper)).rejects.toThrow(/^picture: .*BMP with PNG compression/);
  });

  test('more than 250 megapixels, from the header alone', async () => {
    const claim = async (width, height) => {
      const png = await quarters().png().toBuffer();
      png.writeUInt32BE(width, 16);
      png.writeUInt32BE(height, 20);
      png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
      return openPicture(await save(tempFolder(), 'vast.png', png));
    };
    await expect(claim(25_000, 10_000)).resolves.toMatchObject({ width: 25_000 });
    await expect(claim(25_000, 10_001)).rejects.toThrow(/^vast\.png: .*251 megapixels.*limit is 250/);
  });

  test('a missing file', async () => {
    await expect(openPicture(fileSource(join(tempFolder(), 'x'), 'x'))).rejects.toThrow(
      /^x: there is no such file/,
    );
  });

  test.runIf(process.platform !== 'win32')('a pipe, without waiting on it', async () => {
    const path = join(tempFolder(), 'pipe');
    execFileSync('mkfifo', [path]);
    await expect(openPicture(fileSource(path, 'pipe'))).rejects.toThrow(/^pipe: it is not a file/);
  });
});

test('a corrupted picture is read or refused, and nothing else', async () => {
  const folder = tempFolder();
  const encoded = ['jpeg', 'png', 'gif', 'webp', 'tiff'].map((format) =>
    quarters(24, 16).toFormat(format).toBuffer(),
  );
  const originals = await Promise.all([...encoded, bmp(quarters(24, 16))]);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...originals), fc.nat(), fc.nat(255), async (original, place, value) => {
      const bytes = Buffer.from(original);
      bytes[place % bytes.length] = value;
      await read(bytes, 'a', folder).catch((error) => expect(error).toBeInstanceOf(InputError));
    }),
  );
});
