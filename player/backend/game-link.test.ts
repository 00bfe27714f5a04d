import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { crc32 } from '../../schema/images/crc32.ts';
import { make } from '../../tools/commands/make/make.ts';
import { createLibrary } from '../testing/library.ts';
import { eventually, giveRoom, press, startGame, title } from '../testing/play.ts';

function addressOf(puz, version = 1) {
  const text = deflateRawSync(puz).toString('base64url');
  return `link/${version}.${text}.${crc32(Buffer.from(text)).toString(36)}`;
}

const WORDS = 'kind: words\nversion: 1\nname: space\ncolumns: 5\nrows: 5\nwords: comet, orbit\n';

async function shareWhole(tab) {
  giveRoom(tab);
  await startGame(tab);
  await press(tab, 'Share');
  await tab.findByLabelText('Link');
  tab.queryByLabelText('Put the whole game in the link')?.click();
  await eventually(() => tab.getByLabelText('Link').value).toContain('#/gift/link/1.');
  tab.getByLabelText(/Open it as a gift/).click();
  await eventually(() => tab.getByLabelText('Link').value).toContain('#/play/link/1.');
  return new URL(tab.getByLabelText('Link').value).hash;
}

test('a link carries a word game, with all its keys, to a site that lacks it', async () => {
  const library = createLibrary();
  const source = join(library.folder, 'list.txt');
  writeFileSync(source, 'niño\ncanción\nárbol\n');
  const options = { language: 'es', untimed: true, seed: 7, title: '¡Hola! #1', message: 'Muy\nbien' };
  await make({ kind: 'words', source, out: library.folder, ...options });
  const hash = await shareWhole((await library.play()).tab);

  const { tab, browser } = await createLibrary().play(`${hash}).`);
  await tab.findByText(/There is no clock/);
  await browser.deliverMessages();
  expect(title(tab)).toBe('¡Hola! #1');
  expect(await shareWhole(tab)).toBe(hash);
});

test('a link that is cut, changed, newer, invalid or huge is refused with the cause', async () => {
  const { tab } = await createLibrary().play('#/help');
  for (const [address, cause] of [
    [addressOf(WORDS).slice(0, -12), 'damaged or cut short'],
    [addressOf(WORDS).replace(/(?<=1\..{9})./, '$&$&'), 'damaged or cut short'],
    [addressOf(WORDS, 2), 'a newer puzzle-tools'],
    [addressOf(WORDS.replace('rows: 5', 'rows: 500')), '"rows"'],
    [addressOf(`${WORDS}${'#'.repeat(2e6)}`), 'damaged or cut short'],
  ]) {
    tab.goTo(`#/play/${address}`);
    expect((await tab.findByRole('alertdialog')).textContent).toContain(cause);
    await press(tab, 'OK');
    await eventually(() => tab.window.location.hash).toBe('#/gallery');
  }
  tab.goTo(`#/play/${addressOf(WORDS)}`);
  await eventually(() => title(tab)).toBe('space');
});
