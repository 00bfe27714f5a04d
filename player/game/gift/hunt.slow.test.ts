import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exportPuzzles } from '../../../tools/commands/export/export.ts';
import { build } from '../../../tools/manifest/build.ts';
import { project } from '../../../tools/manifest/testing/project.ts';
import { startHome } from '../../../tools/server/testing/servers.ts';
import { hostFolder } from '../../../tools/testing/static-host.ts';
import { openBrowser } from '../../testing/browser.ts';
import {
  clickAlong,
  eventually,
  fill,
  follow,
  giveRoom,
  playSearchWord,
  press,
  routeHome,
  texts,
  title,
} from '../../testing/play.ts';

const MANIFEST = `title: Birthday hunt
author: Ana
message: In the shed!
sequence: true
defaults: { grid: 2 }
puzzles:
  - { source: photos/a.png, name: one, title: Oak, message: "Look under the <b>oak</b>, or at https://example.org/map." }
  - { source: photos/b2.png, name: two, title: Pony, answer: Écureuil, message: Nearly there }
  - { source: photos/b10.png, name: three, title: Shed }
`;

async function built(manifest = MANIFEST) {
  const here = await project(manifest);
  await build(here.manifest);
  return here;
}

async function site(manifest) {
  const { library } = await built(manifest);
  await exportPuzzles([library], { out: join(library, 'site') });
  const host = await hostFolder(library);
  onTestFinished(host.stop);
  const browser = openBrowser();
  return { browser, open: (hash) => browser.open(`${host.url}site/${hash}`) };
}

const solve = async (tab) => clickAlong(tab, await routeHome(tab));
const pageText = (tab) => tab.window.document.querySelector('#app').textContent;

async function answer(tab, word) {
  await fill(tab, 'Type the secret word', word);
  await press(tab, 'Unlock');
}

async function choose(tab, label) {
  const select = await tab.findByLabelText('Screen to show');
  select.value = [...select.options].find(({ textContent }) => textContent === label).value;
  select.dispatchEvent(new tab.window.Event('change', { bubbles: true }));
}

test('a hunt leads from its parcel through each step to its message, and keeps its place', async () => {
  const tab = await (await site()).open('#/gift');
  await eventually(() => texts(tab, '.gift-opening > :is(h1, p)')).toEqual([
    'Birthday hunt',
    'From Ana',
    '3 puzzles',
  ]);
  await press(tab, 'Open it');
  await solve(tab);
  await eventually(() => title(tab)).toBe('Look under the <b>oak</b>, or at https://example.org/map.');
  expect(tab.getByRole('link', { name: /example/ }).href).toBe('https://example.org/map');
  await tab.findByRole('progressbar', { name: '1 of 3 solved' });

  await tab.reload();
  await tab.findByText('1 of 3 solved');
  expect(texts(tab, '.hunt-clue')[0]).toContain('Look under');
  await answer(tab, 'badger');
  await tab.findByText(/That is not it/);
  await answer(tab, ' ECU reuil');
  await eventually(() => title(tab)).toBe('Pony');
  expect(texts(tab, '.hunt-bar')).toEqual(['Step 2 of 3']);
  await solve(tab);
  await press(tab, 'Next');
  await eventually(() => title(tab)).toBe('Shed');
  await solve(tab);
  await press(tab, 'Next');
  await eventually(() => title(tab)).toBe('In the shed!');

  tab.goTo('#/play/two');
  await eventually(() => title(tab)).toBe('Nearly there');
  await press(tab, 'Your progress');
  await press(tab, 'Start again');
  (await tab.findByRole('dialog')).querySelector('.danger').click();
  await press(tab, 'Open it');
  expect(await routeHome(tab)).not.toBe('');
});

test('no address and no page shows a step before its turn', async () => {
  const { open } = await site();
  for (const hash of ['#/gift/three', '#/gift/TWO.puz', '#/gift/three?preview', '#/embed/two']) {
    const tab = await open(hash);
    await tab.findByRole('button', { name: 'Open it' });
    expect([title(tab), tab.queryByRole('navigation', { name: 'Preview' })]).toEqual(['Birthday hunt', null]);
  }
  const tab = await open('#/gallery');
  await eventually(() => texts(tab, '.puzzle-card')).toEqual(['Birthday hunt3 puzzles']);
  await fill(tab, /^Search/, 'pony');
  await eventually(() => texts(tab, '.puzzle-card')).toEqual([]);
  for (const hash of ['#/leaderboards/two', '#/credits/three']) {
    tab.goTo(hash);
    await tab.findByText(/opens only in its turn/);
    expect(pageText(tab)).not.toMatch(/Pony|Shed/);
  }
  tab.goTo('#/play/three');
  await tab.findByRole('button', { name: 'Open it' });
});

test('a step also waits for its day, and a word list must be found in time', async () => {
  const { open, browser } = await site(`sequence: true
puzzles:
  - { source: photos/a.png, grid: 2 }
  - { source: lists/week.txt, kind: words, message: The clue, opens: 2999-01-02 }
`);
  const tab = await open('#/gift');
  giveRoom(tab);
  await press(tab, 'Open it');
  await solve(tab);
  await press(tab, 'Next');
  await tab.findByText('The next puzzle opens on 2 January 2999.');
  browser.skippedMs = new Date('2999-01-02T08:00') - Date.now();
  browser.reconnect();
  await press(tab, 'Carry on');
  // The clock starts at 30 points.
  await eventually(() => texts(tab, '.words-tile').length).toBe(77);
  while (pageText(tab).includes('Clock starts')) {
    await playSearchWord(tab);
    await new Promise(setImmediate);
  }
  await eventually(() => {
    browser.skippedMs += 60_000;
    return pageText(tab);
  }).toContain('Solve it all to get the next clue.');
  expect([pageText(tab).includes('The clue'), tab.queryByRole('button', { name: 'Next' })]).toEqual([
    false,
    null,
  ]);
});

test('its sender can preview every screen, try the answer, and saves nothing', async () => {
  const browser = openBrowser();
  const tab = await browser.open(`${(await startHome((await built()).library)).url}#/gift/one`);
  await follow(tab, 'Preview every step');
  await choose(tab, 'Step 3: puzzle');
  await eventually(() => title(tab)).toBe('Shed');
  await choose(tab, 'Finish');
  await eventually(() => title(tab)).toBe('In the shed!');
  await choose(tab, 'Step 1: ending');
  await press(tab, 'Next');
  await answer(tab, 'ecureuil');
  await solve(tab);
  await eventually(() => title(tab)).toBe('Nearly there');
  await eventually(() => tab.getByLabelText('Screen to show').value).toBe('ending 1');
  expect(await browser.storedKeys()).toEqual([]);
});

test('made puzzles are put in order, taken out and back, and previewed', async () => {
  const { library } = await built(MANIFEST.replace('sequence: true', '').replace('answer: Écureuil,', ''));
  const tab = await openBrowser().open(`${(await startHome(library)).url}#/hunt/three`);
  const steps = () => texts(tab, '.hunt-steps h2');
  await press(tab, 'Add one that you made');
  await press(tab, /Pony/);
  await eventually(steps).toEqual(['1. Shed', '2. Pony']);
  tab.getAllByRole('button', { name: 'Move earlier' })[1].click();
  await eventually(steps).toEqual(['1. Pony', '2. Shed']);
  await press(tab, 'Start a new hunt');
  await eventually(steps).toEqual([]);
  await press(tab, 'Undo');
  await fill(tab, 'Message at the finish', 'Hooray');

  await tab.reload();
  await eventually(steps).toEqual(['1. Pony', '2. Shed']);
  await follow(tab, 'Preview the gift');
  await choose(tab, 'Step 2: ending');
  await press(tab, 'Next');
  await eventually(() => title(tab)).toBe('Hooray');
});
