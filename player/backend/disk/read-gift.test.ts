import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { exportPuzzles } from '../../../tools/commands/export/export.ts';
import { catalogueOf } from '../../../tools/commands/export/testing/library.ts';
import { build } from '../../../tools/manifest/build.ts';
import { project } from '../../../tools/manifest/testing/project.ts';
import { storedBy } from '../../../tools/testing/released/stored.ts';
import { openFiles } from './open-files.ts';
import { readGift } from './read-gift.ts';
import {
  forgetGift,
  keepGift,
  openReceived,
  readContents,
  receivedCards,
  receivedHunt,
  receivedTheme,
} from './received.ts';

vi.mock('../../ui/language/messages.ts', () => ({ t: { gift: { someGift: 'A gift' } } }));

const released = (commit, name) => readFileSync(storedBy(commit).storedPath(name));
const read = (content, name = 'gift') => readGift(new File([content], name));
const GIFT = String(released('3bcf5ad', 'gift.html'));

async function exported(manifest, out) {
  const here = await project(manifest);
  await build(here.manifest);
  await exportPuzzles([here.library], { out: here.path(out) });
  return new File([readFileSync(here.path(out))], out);
}

/** The released gift, after `change` has had its catalogue. */
function changed(change) {
  const catalogue = catalogueOf(GIFT);
  change(catalogue, catalogue.puzzles[0]);
  return `<script id="catalogue" type="application/json">${JSON.stringify(catalogue)}</script>`;
}

test.each([
  ['a8b11f9', 'gift.html', ['lake', 'garden']],
  ['a8b11f9', 'pack.zip', ['garden', 'lake', 'pond', 'space']],
  ['3bcf5ad', 'gift.html', ['oak', 'hill', 'pond']],
  ['3bcf5ad', 'pack.zip', ['oak', 'space']],
])('what %s exported as %s opens, under any name', async (commit, name, names) => {
  const { puzzles } = await read(released(commit, name), 'attachment.bin');
  expect(puzzles.map(({ name }) => name)).toEqual(names);
});

test('a gift opens after it was zipped, saved as UTF-16, or lost the code at its end', async () => {
  const whole = await read(GIFT);
  const copies = [
    zipSync({ '__MACOSX/._gift.html': strToU8('x'), 'gift.html': strToU8(GIFT) }),
    Buffer.from(`\ufeff${GIFT}`, 'utf16le'),
    GIFT.slice(0, GIFT.indexOf('<script id="code"')),
  ];
  for (const copy of copies) expect(await read(copy)).toEqual(whole);
});

test('a received calendar keeps its title and its closed door, and is removed whole', async () => {
  const { address } = await keepGift(await read(GIFT));
  expect((await keepGift(await read(GIFT))).address).toBe(address);
  expect(await readContents(address)).toMatchObject({
    title: 'Album',
    cards: [{ title: 'oak' }, { opens: '2999-01-01' }, { isMystery: true }],
  });
  await expect(openReceived(`${address}/1`)).rejects.toMatchObject({ code: 'doorClosed' });
  const { puzzle, imageUrl } = await openReceived(`${address}/0`);
  expect((await fetch(imageUrl(puzzle.thumbnail))).headers.get('content-type')).toMatch(/^image/);

  expect(await receivedCards()).toMatchObject([{ title: 'Album', count: 3 }]);
  await forgetGift(address);
  expect(await receivedCards()).toEqual([]);
  await expect(openReceived(`${address}/0`)).rejects.toMatchObject({ code: 'giftNotKept' });
});

test('a received gift keeps its colours, but names no picture elsewhere', async () => {
  const theme = { color: '#b00020', scheme: 'light' };
  const gift = changed((all) => (all.theme = { ...theme, logo: 'https://example.org/logo.png' }));
  expect(await receivedTheme((await keepGift(await read(gift))).address)).toEqual(theme);
});

test.each(['brand.html', 'brand.zip'])('%s brings its logo', async (name) => {
  const manifest = `theme: { logo: photos/a.png }
puzzles:
  - { source: photos/b2.png, grid: 2, title: ${name} }
  - { source: photos/a.png, grid: 2 }
`;
  const { address } = await keepGift(await readGift(await exported(manifest, name)));
  const { logo } = await receivedTheme(address);
  expect(logo).toMatch(/^blob:/);
  expect((await fetch(logo)).headers.get('content-type')).toBe('image/png');
});

test.each(['hunt.html', 'hunt.zip'])('Load takes %s as the hunt that it is', async (name) => {
  const manifest = `title: ${name}
message: In the shed!
sequence: true
puzzles:
  - { source: photos/b2.png, grid: 2 }
  - { source: photos/a.png, kind: jigsaw, pieces: 4, answer: acorn }
`;
  const [card, ...others] = await openFiles([{ path: name, file: await exported(manifest, name) }]);
  expect([card.title, card.count, others]).toEqual([name, 2, []]);
  const hunt = await receivedHunt(card.address);
  const [first, second] = (await hunt.solve(card.address)).steps;
  expect([first.title, second.waitsFor, hunt.sender]).toEqual(['b2', 'answer', undefined]);
  await expect(openReceived(second.address)).rejects.toMatchObject({ code: 'stepShut' });
  await hunt.answer('ACORN');
  expect((await hunt.solve(second.address)).message).toBe('In the shed!');
});

const SVG = `data:image/png;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')}`;

test.each([
  ['a photo', 'notGift', new Uint8Array([255, 216, 255, 224])],
  ['an empty file', 'notGift', ''],
  ['another page', 'notGift', '<!doctype html><script>alert(1)</script>'],
  ['a zip of other things', 'notGift', zipSync({ 'notes.txt': strToU8('x') })],
  ['the page of a site', 'notGift', changed((all) => (all.gift = false))],
  ['a gift cut in its credits', 'giftDamaged', GIFT.slice(0, GIFT.indexOf('<template'))],
  ['a gift cut in its pictures', 'giftDamaged', GIFT.slice(0, GIFT.length / 2)],
  [
    'a picture on a web site',
    'giftDamaged',
    changed((all) => (all.pictures[0] = 'https://example.org/a.png')),
  ],
  ['a picture with a script', 'giftDamaged', changed((all) => (all.pictures[0] = SVG))],
  ['a missing picture', 'giftDamaged', changed((_, first) => (first.images = {}))],
  ['an invalid puzzle', 'giftDamaged', changed((_, first) => (first.puzzle.number = 5))],
  ['no puzzle', 'giftDamaged', changed((all) => (all.puzzles = [null]))],
  ['a title that is no text', 'giftDamaged', changed((all) => (all.title = { type: 'script' }))],
  ['a newer format', 'packNewer', changed((all) => (all.version = 2))],
  ['a newer kind', 'packNewer', changed((_, first) => (first.puzzle.kind = 'sudoku'))],
])('%s is refused as %s', async (_, code, content) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});
