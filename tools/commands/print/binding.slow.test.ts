import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { runsIn } from '../../../schema/lists/testing/find-words.ts';
import { readPaper } from '../../../schema/print/paper.ts';
import { build } from '../../manifest/build.ts';
import { quarters } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { make } from '../make/make.ts';
import { print } from './print.ts';
import { readPdf } from './testing/read-pdf.ts';

const WORDS = 'comet orbit planet rocket saturn meteor'.split(' ');
const CLUES = WORDS.map((word, index) => `${word},Clue number ${index}`).join('\n');

async function made(kind, options) {
  const source = Buffer.from(kind === 'crossword' ? CLUES : WORDS.join('\n'));
  return (await make({ source, kind, name: 'a', out: tempFolder(), ...options })).path;
}

async function printed(paths, options) {
  const out = join(tempFolder(), 'out.pdf');
  return { ...(await print([paths].flat(), { out, paper: 'a4', ...options })), pages: await readPdf(out) };
}

const lettersOn = ({ texts }) => texts.filter((text) => /^[A-Z]$/.test(text));
const isKey = ({ texts }) => texts.includes('Answer key');
const roleOf = (page) => (page.texts.length === 0 ? 'blank' : isKey(page) ? 'key' : 'sheet');
const squaresOn = ({ paths }) => {
  const squares = paths.filter(
    ({ width, height }) => width < 13 && Math.abs(width - height) < 0.01 && width > 10.5,
  );
  return squares.map(({ left, top }) => [left, top].map(Math.round)).join(' ');
};

test.each([
  [undefined, 'sheet sheet sheet blank key key key'],
  ['none', 'sheet sheet sheet'],
  ['only', 'key key key'],
])('with answers %s, a pack is: %s', async (answers, roles) => {
  const paths = [await made('word-search'), await made('crossword'), await made('words')];
  expect((await printed(paths, { answers })).pages.map(roleOf).join(' ')).toBe(roles);
});

test("no pupil's copy starts on the back of another's", async () => {
  const paths = [await made('word-search'), await made('crossword'), await made('words')];
  const { pages } = await printed(paths, { copies: 2, answers: 'none' });
  expect(pages.map(({ texts }) => texts.find((text) => text.startsWith('Copy'))?.[5])).toEqual([
    ...['1', '1', '1', undefined, '2', '2', '2'],
  ]);
});

test.each(['word-search', 'words'])('copies of a %s differ, and each has its own key', async (kind) => {
  const path = await made(kind);
  const { pages, advice } = await printed(path, { copies: 4 });
  const [sheets, keys] = [pages.slice(0, 4), pages.slice(4)];
  expect(advice).toEqual(['Print on one side only.', 'The answers start on page 5.']);
  expect(new Set(sheets.map((page) => lettersOn(page).join())).size).toBe(4);
  expect(keys.map(lettersOn)).toEqual(sheets.map(lettersOn));
  for (const [index, page] of pages.entries()) {
    expect(page.texts).toContain(`Copy ${(index % 4) + 1} of 4`);
    expect(runsIn(lettersOn(page)).map(({ text }) => text.toLowerCase())).toEqual(
      expect.arrayContaining(WORDS),
    );
  }
  // The keys can be printed on another day, and the first copy is the one on screen.
  expect((await printed(path, { copies: 4, answers: 'only' })).pages.map(lettersOn)).toEqual(
    keys.map(lettersOn),
  );
  expect(lettersOn((await printed(path)).pages[0])).toEqual(lettersOn(sheets[0]));
});

test('a crossword of six words has 28 layouts, and one of two words says that it has not', async () => {
  const { pages, puzzles } = await printed(await made('crossword'), { copies: 28 });
  expect(puzzles[0].warnings).toEqual([]);
  expect(new Set(pages.slice(28).map((key) => squaresOn(key) + lettersOn(key))).size).toBe(28);
  expect(pages.slice(0, 28).map(squaresOn)).toEqual(pages.slice(28).map(squaresOn));
  for (const { texts } of pages.slice(0, 28))
    expect(texts.filter((text) => /^Clue/.test(text))).toHaveLength(6);

  const small = await made('crossword', { source: Buffer.from('cat,It purrs\ncow,It moos') });
  expect((await printed(small, { copies: 3 })).puzzles[0].warnings).toEqual([
    expect.stringMatching(/Only 2 layouts/),
  ]);
});

test('a pack of too many pages is refused, and nothing is written', async () => {
  const out = join(tempFolder(), 'a.pdf');
  const source = await quarters(300, 200).png().toBuffer();
  const path = await made('jigsaw', { source, pieces: 6 });
  await expect(print([path], { out, copies: 200, width: '1m' })).rejects.toThrow(/more than 2,?000 pages/);
  await expect(print([path], { out, answers: 'only' })).rejects.toThrow(/no answer key/);
  expect(existsSync(out)).toBe(false);
});

test.each([
  ['A5', 148, 210, 'mm'],
  ['6x9in', 152.4, 228.6, 'in'],
  [' 8,5" × 11" ', 215.9, 279.4, 'in'],
  ['14.8 cm by 210 mm', 148, 210, 'mm'],
  ['297X210MM', 297, 210, 'mm'],
])('the paper %j is %d × %d mm', (text, width, height, unit) => {
  expect(readPaper(text)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height), unit });
});

test('a book has a title page, true contents, mirrored margins, and solutions several to a page', async () => {
  const kinds = ['word-search', 'crossword', 'jigsaw', 'word-search', 'slider', 'crossword'];
  const entries = kinds.map((kind, index) => {
    const source = { crossword: 'clues.csv', 'word-search': 'words.txt' }[kind] ?? 'a.png';
    return `  - { source: ${source}, kind: ${kind}, name: p${index}, title: Round ${index} }`;
  });
  const library = writeFiles(tempFolder(), {
    'words.txt': WORDS.join('\n'),
    'clues.csv': CLUES,
    'a.png': await quarters(600, 400).png().toBuffer(),
    'puzzles.yaml': `title: Rainy days\nauthor: Ana\npuzzles:\n${entries.join('\n')}\n`,
  });
  await build(library);
  const { pages } = await printed(library, { book: true, paper: '6x9in' });
  expect(pages.length % 2).toBe(0);
  expect(pages[0].texts).toEqual(['Rainy days', '6 puzzles, with solutions', 'Ana']);

  const contents = pages[2].texts;
  const solutionPages = kinds.map((_, index) => {
    const title = `Round ${index}`;
    const [solution, page] = contents.slice(contents.indexOf(title) + 2).map(Number);
    expect(pages.findIndex(({ texts }, place) => place > 2 && texts.includes(title)) + 1).toBe(page);
    expect(pages[page - 1].texts).toEqual(
      expect.arrayContaining([String(page), `Solution on page ${solution}`]),
    );
    expect(pages[solution - 1].texts).toContain(title);
    return solution;
  });
  expect(new Set(solutionPages).size).toBe(1);

  for (const [index, { width, height, texts, sizes, paths }] of pages.entries()) {
    expect([width, height]).toEqual([expect.closeTo(152.4, 1), expect.closeTo(228.6, 1)]);
    expect(texts.join()).not.toMatch(/Name|ruler/);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2.469);
    const lines = paths.filter((path) => path.width > 100 && path.width < 125);
    const [inner, outer] = [19, 12.6];
    for (const { left, width: across } of lines) {
      expect(left).toBeGreaterThan(index % 2 === 0 ? inner : outer);
      expect(width - left - across).toBeGreaterThan(index % 2 === 0 ? outer : inner);
    }
    if (/cut along|Cut out the/.test(texts.join(' ')))
      expect([index % 2, pages[index + 1].texts[0]]).toEqual([
        0,
        expect.stringContaining('This side is blank'),
      ]);
  }
});

test('a book takes its own title, can do without solutions, and warns of text too small for its paper', async () => {
  const source = readFileSync('Resources/words/garden-crossword.txt');
  const { pages, puzzles } = await printed(await made('crossword', { source }), {
    ...{ book: true, title: 'Pocket', answers: 'none', paper: '100x140mm' },
  });
  expect(pages[0].texts).toEqual(['Pocket', '1 puzzle']);
  expect(pages.flatMap(({ texts }) => texts).join()).not.toContain('Solution');
  expect(puzzles[0].warnings).toContainEqual(expect.stringMatching(/only [\d.]+ pt/));
});

test.each(['word-search', 'crossword'])(
  'a %s is an SVG of real text, with its key only on request',
  async (kind) => {
    const path = await made(kind, { title: '<b> & \uffff' });
    async function svgOf(options) {
      const out = join(tempFolder(), 'a.svg');
      await print([path], { out, paper: 'a4', ...options });
      return readFileSync(out, 'utf8');
    }
    const [puzzle, key] = [await svgOf({ width: '100mm' }), await svgOf({ answers: 'only' })];
    expect(puzzle).toContain(kind === 'crossword' ? '>Clue number 3</text>' : '>saturn</text>');
    expect([puzzle, key].map((svg) => svg.match(/<g id="[\w-]+/g))).toEqual([
      ['<g id="puzzle-1'],
      ['<g id="answers-1'],
    ]);
    expect((await sharp(Buffer.from(puzzle)).metadata()).width).toBe(Math.round((100 / 25.4) * 72));
  },
);
