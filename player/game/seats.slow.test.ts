import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reversed } from '../../schema/kinds/slider/position.ts';
import { closeBeforeSaving } from '../testing/closing.ts';
import { createLibrary, scoresOn } from '../testing/library.ts';
import {
  clickAlong,
  eventually,
  follow,
  lose,
  moveTwice,
  press,
  readBoard,
  result,
  routeHome,
  setupDialog,
  startGame,
  stat,
  texts,
  title,
} from '../testing/play.ts';

async function garden(hash, ...options) {
  const library = createLibrary();
  await library.make('garden', '--grid', '3', '--message', 'Happy birthday', ...options);
  return { library, ...(await library.play(hash)) };
}

const solve = async (tab) => clickAlong(tab, await routeHome(tab));
const wholePictures = (tab) => [
  ...tab.window.document.querySelectorAll('img[src*="thumbnail"], .slider-picture.whole'),
];

test('a gift cannot be lost on moves, is not ranked, and shows its ending again', async () => {
  const { tab, url, browser } = await garden('#/gift/garden');
  await press(tab, 'Open it');
  const [there] = await routeHome(tab);
  await clickAlong(tab, (there + reversed(there)).repeat(101));
  expect(stat(tab, 'Moves')).toBe('202');
  await solve(tab);
  await eventually(() => title(tab)).toBe('Happy birthday');
  await browser.finishWrites();
  expect([await browser.storedKeys('unsent'), await scoresOn(url, 'garden')]).toEqual([[], []]);

  await tab.reload();
  await press(tab, 'See it again');
  expect(title(tab)).toBe('Happy birthday');
  await press(tab, 'Play again');
  expect(await routeHome(tab)).toHaveLength(8);
});

test('a gift keeps the moves that a closing page had no time to save', async () => {
  const { tab, url, browser } = await garden('#/gift/garden');
  await press(tab, 'Open it');
  await moveTwice(tab);
  const board = await closeBeforeSaving(browser, tab, async () => {
    await moveTwice(tab);
    return readBoard(tab);
  });

  const next = await browser.open(`${url}#/gift/garden`);
  await press(next, 'Carry on');
  await eventually(() => stat(next, 'Moves')).toBe('4');
  expect(await readBoard(next)).toEqual(board);
});

test("an earlier release's gift goes on where it was left", async () => {
  const { tab, url, browser } = await garden('#/gift/garden');
  await press(tab, 'Open it');
  await moveTwice(tab);
  const board = await readBoard(tab);
  await tab.close();
  const [key] = await browser.storedKeys('saved games/gift/');
  await browser.rewrite(key, ({ id, page, address, player, ...casual }) => [
    key.replace('saved', 'casual'),
    casual,
  ]);
  await browser.rewrite(key.replace('saved games', 'save stamps'), () => ['unused', {}]);

  const next = await browser.open(`${url}#/gift/garden`);
  await press(next, 'Carry on');
  expect(await readBoard(next)).toEqual(board);
  await moveTwice(next);
  await next.reload();
  await press(next, 'Carry on');
  await eventually(() => stat(next, 'Moves')).toBe('4');
  expect(await browser.storedKeys('casual')).toEqual([]);
});

test("a gift's pause outlasts a reload", async () => {
  const { tab } = await createLibrary().play('#/gift/wordless');
  await press(tab, 'Open it');
  await press(tab, 'Pause');
  await tab.reload();
  await press(tab, /Open it|Carry on/);
  await tab.findByRole('button', { name: 'Resume' });
});

test('an embedded board plays without a word when storage is blocked', async () => {
  const { url, browser } = await garden('#/help');
  browser.indexedDB = {
    open: () => {
      throw new DOMException('Blocked', 'SecurityError');
    },
  };
  const tab = await browser.open(`${url}#/embed/garden`);
  await solve(tab);
  await eventually(() => result(tab)).toContain('Happy birthday');
  expect(texts(tab, '.notice')).toEqual([]);
});

test('a tab that has fallen behind takes up the gift where the other left it', async () => {
  const { tab, url, browser } = await garden('#/gift/garden');
  await press(tab, 'Open it');
  await readBoard(tab);
  const other = await browser.open(`${url}#/gift/garden`);
  await press(other, 'Open it');
  await moveTwice(other);
  await browser.finishWrites();
  await clickAlong(tab, (await routeHome(tab))[0]);
  await eventually(() => stat(tab, 'Moves')).toBe('2');
  expect(await readBoard(tab)).toEqual(await readBoard(other));
});

test("the sender's preview shows each step, saves nothing and leaves their own game alone", async () => {
  const { tab, browser } = await garden('', '--author', 'Ana');
  await startGame(tab);
  await moveTwice(tab);
  await press(tab, 'Share');
  await follow(tab, 'Preview the gift');
  await eventually(() => texts(tab, '.gift-opening p')).toEqual(['From Ana']);
  await press(tab, 'Ending');
  expect(title(tab)).toBe('Happy birthday');
  await press(tab, 'Puzzle');
  await solve(tab);
  await eventually(() => result(tab)).toContain('Happy birthday');
  expect(await browser.storedKeys('saved games')).toHaveLength(1);
  tab.goTo('#/play/garden');
  await eventually(() => stat(tab, 'Moves')).toBe('2');
});

test('no page shows a mystery, and nor does losing it', async () => {
  const { tab, library } = await garden('', '--mystery', '--level', 'warm-up');
  await setupDialog(tab);
  expect(wholePictures(tab)).toEqual([]);
  await startGame(tab, { limit: 5 });
  expect(await routeHome(tab)).toHaveLength(4);
  expect([wholePictures(tab), tab.queryByRole('button', { name: 'Reset' })]).toEqual([[], null]);
  await lose(tab);
  await tab.findByRole('button', { name: 'Your moves' });
  expect([wholePictures(tab), tab.queryByRole('button', { name: /solution/ })]).toEqual([[], null]);
  for (const hash of ['#/gallery', '#/leaderboards/garden', '#/edit/garden']) {
    tab.goTo('#/help');
    await eventually(() => title(tab)).toBe('How to play');
    tab.goTo(hash);
    await tab.findByRole('img', { name: 'A mystery picture' });
    expect(wholePictures(tab)).toEqual([]);
  }

  const file = join(library.folder, 'puzzles/garden.puz');
  writeFileSync(file, readFileSync(file, 'utf8').replace('mystery: true', 'mystery: false'));
  tab.goTo('#/gallery');
  await eventually(() => wholePictures(tab).length).toBe(1);
});
