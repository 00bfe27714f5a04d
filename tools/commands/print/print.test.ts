import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { runsIn } from '../../../schema/lists/testing/find-words.ts';
import { build } from '../../manifest/build.ts';
import { toPixels } from '../../picture/pixels.ts';
import {
  colourAt,
  expectColour,
  expectQuarters,
  gradient,
  quarters,
  RED,
  YELLOW,
} from '../../picture/testing/pictures.ts';
import { runCli } from '../../testing/cli.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { cut } from '../cut/cut.ts';
import { make } from '../make/make.ts';
import { print } from './print.ts';
import { readPdf } from './testing/read-pdf.ts';

const photo = await quarters(1500, 1000).png().toBuffer();
const SPACE = 'comet orbit planet rocket saturn meteor eclipse asteroid'.split(' ');

const made = async (options) => (await make({ name: 'a', out: tempFolder(), ...options })).path;
const jigsaw = (options) => made({ source: photo, kind: 'jigsaw', pieces: 24, ...options });
const wordList = (words, options) =>
  made({ source: Buffer.from(words.join('\n')), kind: 'words', ...options });
/** To within 0.1 mm. */
const near = (lengths) =>
  Object.fromEntries(Object.entries(lengths).map(([key, mm]) => [key, expect.closeTo(mm, 1)]));
const gridOf = ({ texts }) => texts.filter((text) => /^[A-Z]$/.test(text)).map((text) => text.toLowerCase());
const listOf = ({ texts }) =>
  texts.filter((text) => /^[A-Z]{3,}$/.test(text)).map((text) => text.toLowerCase());

async function printed(path, options = {}) {
  const out = join(tempFolder(), 'out.pdf');
  const { puzzles } = await print([path].flat(), { out, paper: 'a4', ...options });
  return { ...puzzles[0], puzzles, out, pages: await readPdf(out) };
}

test('a jigsaw and its backing sheet come out at the width asked for, beside a true ruler', async () => {
  const { pages, summary, warnings } = await printed(await jigsaw(), { width: '18 cm' });
  expect([summary, warnings]).toEqual(['180 × 120 mm, 24 pieces of 30 × 30 mm, 212 dpi', []]);
  expect(pages).toMatchObject([{ images: [near({ width: 180, height: 120 })] }, { images: [] }]);
  for (const page of pages) {
    expect(page).toMatchObject(near({ width: 210, height: 297 }));
    expect(page.paths).toContainEqual(near(pages[0].images[0]));
    expect(page.paths).toContainEqual(expect.objectContaining(near({ width: 50, height: 0 })));
  }
});

test.each([
  ['a4', 297, 210],
  ['a3', 420, 297],
  ['letter', 279.4, 215.9],
])('by default it fills one page of %s, turned to suit', async (paper, width, height) => {
  const { pages } = await printed(await jigsaw(), { paper });
  const [picture] = pages[0].images;
  expect(pages).toMatchObject([near({ width, height }), near({ width, height })]);
  expect(picture.top + picture.height).toBeLessThan(height - 20);
  expect(picture.height).toBeGreaterThan(height * 0.7);
});

test('a larger jigsaw is tiled over a map and pages that overlap by 10 mm', async () => {
  const { pages, warnings } = await printed(await jigsaw(), { width: '13.5in' });
  expect(warnings).toEqual([expect.stringMatching(/111 dpi.*width of 254 mm/)]);
  expect(pages).toHaveLength(6);
  const [map, first, second] = pages;
  expect(map.texts).toEqual(expect.arrayContaining(['A1', 'A2']));
  expect(first.images).toMatchObject([near({ left: 12, width: 342.9, height: 228.6 })]);
  expect(second.images).toMatchObject([near({ left: 12 - (186 - 10), width: 342.9 })]);
  const marksOf = ({ paths, images: [{ left }] }) =>
    paths
      .filter(({ width, height }) => Math.abs(width - 6) < 0.01 && height < 0.01)
      .map((mark) => (mark.left + 3 - left).toFixed(1));
  expect(new Set(marksOf(first))).toEqual(new Set(['181.0']));
  expect(marksOf(second)).toEqual(marksOf(first));
});

test('a poster of too many pages is refused, with a width that would do', async () => {
  const path = await jigsaw({ source: await quarters(300, 3000).png().toBuffer() });
  const { message } = await printed(path, { width: '3m' }).catch((error) => error);
  const width = message.match(/the limit is 200.*such as (\d+ mm)/)[1];
  expect(
    (await print([path], { out: join(tempFolder(), 'a.pdf'), paper: 'a4', width })).pages,
  ).toBeLessThanOrEqual(402);
  await expect(print([path], { out: join(tempFolder(), 'a.svg'), width: '3m' })).rejects.toThrow(
    /over 3 m tall/,
  );
});

test('thin necks are warned of, with a width that mends them', async () => {
  const path = await jigsaw({ pieces: 600 });
  const [warning] = (await printed(path)).warnings;
  const enough = warning.match(/neck of 0\.\d mm.*width of (\d+ mm)/)[1];
  const { puzzles } = await print([path], { out: join(tempFolder(), 'a.svg'), width: enough });
  expect(puzzles[0].warnings.join()).not.toContain('neck');
});

test('a laser file holds the very cut in millimetres, border last, over a picture with 3 mm of bleed', async () => {
  const [path, folder] = [await jigsaw({ title: '</title> & co\uffff' }), tempFolder()];
  await print([path], { out: join(folder, 'a.svg'), width: '300mm' });
  const svg = readFileSync(join(folder, 'a.svg'), 'utf8');
  expect(svg).toContain('width="324mm" height="224mm" viewBox="-12 -12 324 224"');
  const [picture, lines] = svg.split('<g id="cut"');
  const numbersOf = (text) =>
    [...text.matchAll(/<path d="(.*?)"/g)].map(([, d]) => d.match(/[\d.]+/g).map(Number));
  const paths = numbersOf(lines);
  expect(paths).toHaveLength(3 + 5 + 1);
  expect(new Set(paths.at(-1))).toEqual(new Set([0, 200, 300]));
  const onScreen = numbersOf(readFileSync((await cut(path, { out: folder })).lines, 'utf8'));
  expect(paths.slice(0, -1)).toEqual(
    onScreen.slice(0, -1).map((line) => line.map((pixels) => expect.closeTo(pixels / 5, 1))),
  );

  const layers = svg.split('<g ').slice(1);
  expect(
    layers.map((layer) => [
      layer.match(/label="(\w+)/)[1],
      layer.match(/stroke="(#\w+)/)?.[1],
      layer.split('<path').length - 1,
    ]),
  ).toEqual([
    ['Picture', undefined, 0],
    ['Marks', '#000000', 4],
    ['Cut', '#0000ff', 8],
    ['Border', '#ff0000', 1],
  ]);
  expect(picture).toContain('<image x="-3" y="-3" width="306" height="206"');
  const drawn = await toPixels(sharp(Buffer.from(svg), { density: 72 }));
  expectQuarters(drawn, undefined, 12);
  expectColour(colourAt(drawn, 10.5 / 324, 0.25), RED, 12);
  expectColour(colourAt(drawn, 0.75, 213.5 / 224), YELLOW, 12);
});

test('a hand-made jigsaw is printed upright, and its metadata stays out', async () => {
  const stored = quarters(200, 300)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Secret' } });
  const library = writeFiles(tempFolder(), {
    'a.jpg': await stored.jpeg().toBuffer(),
    'a.puz': 'kind: jigsaw\nname: a\nimage: a.jpg\nthumbnail: a.jpg\nrows: 2\ncolumns: 3\nseed: 1\n',
  });
  const { pages, out } = await printed(join(library, 'a.puz'), { width: '90mm' });
  expect(pages[0].images).toMatchObject([near({ width: 90, height: 60 })]);
  expect(readFileSync(out).includes('Secret')).toBe(false);
});

test('sliding tiles come with a frame that they fit, and the small picture', async () => {
  const { pages, summary } = await printed(
    await made({ source: await gradient().png().toBuffer(), grid: 3 }),
    { width: '120mm' },
  );
  expect(summary).toBe('120 × 120 mm, tiles of 40 × 40 mm, 102 dpi');
  // Each tile is a window on the one sharp picture.
  expect(pages[0].images).toMatchObject(Array(8).fill(near({ width: 120, height: 120 })));
  expect(pages[0].paths.filter(({ width, height }) => Math.min(width, height) > 1)).toMatchObject(
    Array(8).fill(near({ width: 40, height: 40 })),
  );
  expect(pages[1].paths).toContainEqual(expect.objectContaining(near({ width: 121, height: 121 })));
  expect(pages[1].images).toMatchObject([near({ width: 48, height: 48 })]);
});

test('the sheets of a mystery show its tiles, and not the finished picture', async () => {
  const { pages } = await printed(
    await made({ source: await gradient().png().toBuffer(), grid: 3, mystery: true }),
  );
  expect(pages.map(({ images }) => images.length)).toEqual([8, 0]);
});

test('a worksheet has its title, a name line, the list and a grid that holds each word once', async () => {
  const { pages } = await printed(await wordList(SPACE, { title: 'Ζωή & Zoë' }), { level: 'easy' });
  const [sheet, back, key] = pages;
  expect([pages.length, back.texts]).toEqual([3, []]);
  expect(sheet.texts.join()).not.toContain('ruler');
  expect(sheet.texts).toEqual(expect.arrayContaining(['Ζωή & Zoë', 'Name']));
  expect(listOf(sheet)).toEqual(SPACE.toSorted());
  const found = runsIn(gridOf(sheet)).filter(({ text }) => SPACE.includes(text));
  expect(found.map(({ text }) => text).sort()).toEqual(SPACE.toSorted());
  expect(new Set(found.map(({ step }) => step))).toEqual(new Set(['1,0', '0,1']));
  expect([key.texts[1], gridOf(key)]).toEqual(['Answer key', gridOf(sheet)]);
});

test('a worksheet in another language lists the true spellings over a grid of its tiles', async () => {
  const { pages } = await printed(await wordList(['Straße', 'Bär', 'Äpfel'], { language: 'de' }));
  expect(pages[0].texts.slice(-3)).toEqual(['Äpfel', 'Bär', 'Straße']);
  expect(pages[2].texts.join(' ')).toContain('Lösung');
  const runs = runsIn(pages[0].texts.filter((text) => /^\p{Lu}$/u.test(text))).map(({ text }) => text);
  expect(runs).toEqual(expect.arrayContaining(['STRASSE', 'BÄR', 'ÄPFEL']));
  await expect(printed(await wordList(['կատու'], { language: 'hy' }))).rejects.toThrow(/font lacks/);
});

test('a long list is split, and every word is on a sheet or in a warning', async () => {
  const words = [...'bdfgk'].flatMap((first) =>
    [...'aeiou'].flatMap((vowel) => ['lmo', 'rpa'].map((end) => first + vowel + end)),
  );
  const library = writeFiles(tempFolder(), {
    'a.puz': `kind: words\nname: a\ncolumns: 9\nrows: 9\nwords: shit, ${words.join(', ')}\n`,
  });
  const { pages, warnings } = await printed(join(library, 'a.puz'));
  expect(warnings).toEqual([expect.stringContaining('"s***" is left out')]);
  expect(pages).toHaveLength(4);
  expect(pages.slice(0, 2).flatMap(listOf)).toEqual(words.toSorted());
  for (const page of pages.slice(0, 2)) {
    expect(runsIn(gridOf(page)).map(({ text }) => text)).toEqual(expect.arrayContaining(listOf(page)));
  }
});

test('the same puzzles give the same bytes, and the seed fixes the sheet', async () => {
  const bytesOf = async (seed) =>
    readFileSync((await printed([await wordList(SPACE, { seed }), await jigsaw()])).out);
  const first = await bytesOf(1);
  expect((await bytesOf(1)).equals(first)).toBe(true);
  expect((await bytesOf(2)).equals(first)).toBe(false);
});

test('a character that the font lacks is left out with a warning, and a long title is cut short', async () => {
  const { pages, warnings } = await printed(
    await wordList(SPACE, { title: `猫 Cats ${'and more '.repeat(20)}` }),
  );
  expect(warnings).toEqual([expect.stringContaining('The font has no "猫"')]);
  expect(pages[0].texts[0]).toMatch(/^Cats and more.*…$/);
});

test('a booklet leaves out, with a warning, a puzzle that has nothing to print', async () => {
  const { puzzles, pages } = await printed([await made({ kind: 'words' }), await wordList(SPACE)]);
  expect([pages.length, puzzles[0].warnings]).toEqual([3, [expect.stringContaining('no word list')]]);
});

test.each([
  [{ LC_ALL: 'en_US.UTF-8' }, 215.9],
  [{ LC_ALL: '', LC_PAPER: 'de_DE.UTF-8', LANG: 'en_US.UTF-8' }, 210],
  [{ LC_ALL: '', LC_PAPER: '', LANG: 'C.UTF-8' }, 210],
])('the paper follows the locale %j', async (variables, width) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await printed(await wordList(['cat']), { paper: undefined })).pages[0]).toMatchObject(
    near({ width }),
  );
});

test.each([
  ['a.pdf', { width: '300' }, UsageError, /a number and a unit/],
  ['a.pdf', { width: '1,000mm' }, UsageError, /a number and a unit/],
  ['a.pdf', { width: '5mm' }, UsageError, /from 20 mm to 3 m/],
  ['a.pdf', { paper: 'b5' }, UsageError, /a3, a4, a5, letter, or a size/],
  ['a.pdf', { paper: '6x9' }, UsageError, /with its unit/],
  ['a.pdf', { paper: '6x9x1in' }, UsageError, /with its unit/],
  ['a.pdf', { paper: 'constructor' }, UsageError, /with its unit/],
  ['a.pdf', { paper: '6x9mm' }, UsageError, /from 100 to 1,?200 mm/],
  ...[0, 1.5, 201, Number.NaN].map((copies) => ['a.pdf', { copies }, UsageError, /from 1 to 200/]),
  ['a.pdf', { answers: 'first' }, UsageError, /end, none or only/],
  ['a.pdf', { book: true, copies: 2 }, UsageError, /does not go with --book/],
  ['a.pdf', { book: true, width: '10cm' }, UsageError, /Leave out --width/],
  ['a.pdf', { title: 'Mine' }, UsageError, /Add --book/],
  ['a.svg', { copies: 2 }, UsageError, /holds one puzzle/],
  ['a.png', {}, UsageError, /\.pdf.*\.svg/],
  ['a.svg', {}, InputError, /no word list/],
  ['a.pdf', {}, InputError, /no word list/],
])('%s with %j is refused, and nothing is written', async (name, options, type, message) => {
  const folder = join(tempFolder(), 'new');
  const error = await print([await made({ kind: 'words' })], { out: join(folder, name), ...options }).catch(
    (thrown) => thrown,
  );
  expect([error instanceof type, error.message, existsSync(folder)]).toEqual([
    true,
    expect.stringMatching(message),
    false,
  ]);
});

test("a library's booklet is in the order of its collection", async () => {
  const library = writeFiles(tempFolder(), {
    'list.txt': SPACE.join('\n'),
    'puzzles.yaml': 'defaults: { kind: words }\npuzzles: [{ source: list.txt, name: z }, list.txt]',
  });
  await build(library);
  await make({ source: join(library, 'list.txt'), kind: 'words', name: 'a', out: library });
  const { puzzles } = await printed(library);
  expect(puzzles.map(({ path }) => basename(path))).toEqual(['z.puz', 'list.puz', 'a.puz']);
});

test('the command takes a puzzle by name, and says what it wrote', async () => {
  const cwd = tempFolder();
  await jigsaw({ out: cwd });
  const { code, stdout } = await runCli(
    ['print', 'a', '--out', 'a.pdf', '--paper', 'Letter', '--width', '6in'],
    { cwd },
  );
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/a\.puz: 6 × 4 in, 24 pieces of 1 × 1 in, 250 dpi\nWrote a\.pdf \(2 pages\)/),
  ]);
});
