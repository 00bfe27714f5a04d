import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORWARDING_SCRIPT } from '../../schema/pack/link-page.ts';
import { addSlider } from '../../tools/server/testing/puzzles.ts';
import { openBrowser } from '../testing/browser.ts';
import { createLibrary } from '../testing/library.ts';
import { eventually, press, startGame, texts } from '../testing/play.ts';
import { gate, interceptRequests } from '../testing/requests.ts';

test('Share leads with the file where no link would work, shows a download as busy, and says why one failed', async () => {
  const library = createLibrary();
  await addSlider(library.folder, 'garden');
  const { tab } = await library.play();
  await startGame(tab);
  await press(tab, 'Share');
  await tab.findByText(/iPhone or iPad opens it under “Open a gift”/);
  expect(texts(tab, '.dialog > .stack > button')).toEqual(['Gift file (.html)']);

  const slow = gate();
  let downloads = 0;
  interceptRequests(async (url, init, fetch) => {
    if (url.endsWith('pack.zip')) return new Response('Sign in to this network');
    if (url.endsWith('gift.html')) downloads++;
    return slow.then(() => fetch(url, init));
  });
  rmSync(join(library.folder, 'puzzles/garden.puz'));
  await press(tab, /Gift file/);
  await press(tab, /Gift file/);
  const isBusy = () => tab.getByText(/Gift file \(/).getAttribute('aria-busy');
  expect(isBusy()).toBe('true');
  slow.open();
  const failure = () => tab.findByRole('alertdialog', { name: 'That could not be downloaded' });
  expect((await failure()).textContent).toContain('There is no puzzle file "garden"');
  await eventually(isBusy).toBe('false');
  expect(downloads).toBe(1);

  await press(tab, 'OK');
  await press(tab, /Puzzle pack/);
  expect((await failure()).textContent).toContain('did not arrive whole');
});

test('a card sends its gift with no game started, in the very type that a share sheet takes', async () => {
  const library = createLibrary();
  await addSlider(library.folder, 'garden');
  const { tab, browser } = await library.play('#/gallery');
  const shared = [];
  const canShare = ({ files }) => files.every(({ type }) => type === 'text/html');
  Object.assign(tab.window.navigator, { canShare, share: async (data) => shared.push(canShare(data)) });
  await press(tab, 'Share');
  await press(tab, 'Send the gift…');
  await eventually(() => shared).toEqual([true]);
  expect(await browser.storedKeys('saved games')).toEqual([]);
});

test('on a site the link leads, and opens as a gift whatever has a message', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '2', '--message', 'Hello');
  const site = await library.hostExport();
  const home = await openBrowser().open(`${site}#/gallery`);
  await press(home, 'Share');
  await eventually(() => texts(home, '.dialog .primary')[0]).toBe('Copy');
  const link = () => home.getByLabelText('Link').value;
  expect(link()).toBe(`${site}p/garden.html`);
  const page = await (await fetch(link())).text();
  const leadsTo = (hash) =>
    new Function('location', 'document', `return ${FORWARDING_SCRIPT}`)(
      { hash, replace: (href) => href },
      { links: [{ href: page.match(/<a href="(.*?)"/)[1] }] },
    );
  expect(['', '#gift', '#play'].map(leadsTo)).toEqual([
    '../#/gift/garden',
    '../#/gift/garden',
    '../#/play/garden',
  ]);

  home.getByLabelText(/Open it as a gift/).click();
  await eventually(link).toBe(`${site}p/garden.html#play`);
  home.goTo('#/');
  await home.findByRole('button', { name: 'Open it' });
});
