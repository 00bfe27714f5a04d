import { truncateSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { packagePath } from '../../package-path.ts';
import { catalogueOf, codeOf, library } from './testing/library.ts';

/** A class that only one kind's scripts and styles hold. */
const MARKS = { slider: 'slider-cells', jigsaw: 'jigsaw-table', words: 'words-tray' };
const SAMPLES = { slider: 'wine', jigsaw: 'life-jigsaw', words: 'wordless' };

async function giftOf(...samples) {
  const here = library();
  await here.cli(
    'export',
    ...samples.map((name) => packagePath(`puzzles/${name}.puz`)),
    '--out',
    'gift.html',
  );
  return here.read('gift.html');
}

test.each([[['slider']], [['jigsaw']], [['words']], [['slider', 'words']]])(
  'a gift of %j holds the code of no other kind, and none for a server',
  async (kinds) => {
    const gift = await giftOf(...kinds.map((kind) => SAMPLES[kind]));
    const { scripts, styles } = codeOf(gift);
    const code = Object.values(scripts).join('\n');
    for (const [kind, mark] of Object.entries(MARKS)) {
      const isHeld = kinds.includes(kind);
      expect([kind, code.includes(mark), styles.includes(`.${mark}`)]).toEqual([kind, isHeld, isHeld]);
    }
    expect(code.match(/api\/\w+|socket\.io/)).toBeNull();
    expect(code.match(/share-embed|qr-code|postMessage\(\w+,.\*|make-submit/)).toBeNull();
    expect(styles.match(/url\((?!["']?(data:|#|%23)).{20}/)).toBeNull();
    const hasWords = kinds.includes('words');
    expect(Object.keys(catalogueOf(gift).assets)).toEqual(hasWords ? ['words.trie'] : []);
    expect(gift.includes('Kevin Atkinson')).toBe(hasWords);
  },
);

test("carries a sample's credit, and the licences of the code and the font", async () => {
  const credits = (await giftOf('wine')).match(/<template id="credits">(.*)<\/template>/s)[1];
  for (const text of [
    'Jakub Mede',
    'creativecommons.org/licenses/by/4.0',
    'preact',
    'SIL OPEN FONT LICENSE',
  ]) {
    expect(credits).toContain(text);
  }
});

test('a gift is under 450 kB beside its pictures, whose every pixel stays as it is', async () => {
  const here = library();
  await here.make('noise');
  await here.cli('export', '--out', 'gift.html');
  const gift = here.read('gift.html');
  const { puzzles, pictures } = catalogueOf(gift);
  expect(Buffer.byteLength(gift) - pictures.join('').length).toBeLessThan(450_000);

  const images = Object.entries(puzzles[0].images);
  expect(images).toHaveLength(18);
  const pixels = (input) => sharp(input).ensureAlpha().raw().toBuffer();
  for (const [path, index] of images) {
    const embedded = await pixels(Buffer.from(await (await fetch(pictures[index])).arrayBuffer()));
    expect(embedded.equals(await pixels(here.path(path))), path).toBe(true);
  }
});

test('a gift of every kind at once is under 450 kB beside its pictures and dictionary', async () => {
  const gift = await giftOf('wine', 'life-jigsaw', 'wordless', 'animal-search', 'garden-crossword');
  const { kinds, pictures, assets } = catalogueOf(gift);
  expect(kinds).toEqual(KINDS);
  expect(Buffer.byteLength(gift) - [...pictures, ...Object.values(assets)].join('').length).toBeLessThan(
    450_000,
  );
});

test('with --url, the parcel that needs no script leads to Open a gift on that site', async () => {
  const here = library();
  await here.cli(
    'export',
    packagePath('puzzles/wine.puz'),
    '--out',
    'gift.html',
    '--url',
    'https://example.org/fun',
  );
  expect(here.read('gift.html')).toContain('<a href="https://example.org/fun/#/open">');
});

test('refuses more pictures than a page can hold', async () => {
  const here = library();
  await here.make('heavy', '--grid', '3');
  // Readers ignore what follows the end of a GIF.
  for (let tile = 2; tile <= 9; tile++) truncateSync(here.path(`Images/heavy/${tile}.gif`), 13e6);
  expect(await here.attempt('export', '--out', 'gift.html')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('100 MB of pictures that a gift file holds'),
  });
});
