import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportPuzzles } from '../../../tools/commands/export/export.ts';
import { build } from '../../../tools/manifest/build.ts';
import { gradient } from '../../../tools/picture/testing/pictures.ts';
import { startSite } from '../../../tools/server/testing/servers.ts';
import { writeFiles } from '../../../tools/testing/files.ts';
import { tempFolder } from '../../../tools/testing/folders.ts';
import { storedBy } from '../../../tools/testing/released/stored.ts';
import { hostFolder } from '../../../tools/testing/static-host.ts';
import { openBrowser } from '../../testing/browser.ts';
import {
  clickAlong,
  eventually,
  fill,
  follow,
  lose,
  press,
  readBoard,
  result,
  routeHome,
  startGame,
  texts,
  title,
} from '../../testing/play.ts';

const picture = await gradient().resize(120, 120).png().toBuffer();

// Weekdays only, so that Friday and Monday make a streak.
const MANIFEST = `title: <b>Daily
listed: true
defaults: { grid: 3 }
puzzles:
  - { source: a.png, name: z, title: Friday, opens: 2030-05-31 }
  - { source: a.png, name: y, title: Monday, opens: 2030-06-03 }
  - { source: a.png, name: pony, title: Surprise, opens: 2030-06-04 }
  - { source: a.png, name: x, title: Wednesday, opens: 2030-06-05 }
  - { source: a.png, name: w, title: Encore, opens: 2030-06-05 }
  - { source: a.png, name: a, title: Any time }
`;

const HOSTS = {
  async 'a static site'(library) {
    await exportPuzzles([library], { out: join(library, 'site') });
    const host = await hostFolder(join(library, 'site'));
    onTestFinished(host.stop);
    return host.url;
  },
  serve: async (library) => (await startSite(library)).url,
};

const goToDay = (day) => vi.setSystemTime(new Date(`${day}T12:00`));
const solve = async (tab) => clickAlong(tab, await routeHome(tab));
const labels = (tab, selector) =>
  [...tab.window.document.querySelectorAll(selector)].map((day) => day.getAttribute('aria-label'));

describe.each(Object.keys(HOSTS))('on %s', (place) => {
  async function publish(day, manifest = MANIFEST) {
    const library = writeFiles(tempFolder(), { 'a.png': picture, 'puzzles.yaml': manifest });
    await build(library);
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    goToDay(day);
    return HOSTS[place](library);
  }

  test("a calendar opens on today, shows nothing of a closed door, and opens the next one's overnight", async () => {
    const url = await publish('2030-06-03');
    const tab = await openBrowser().open(url);
    await eventually(() => texts(tab, '.today h2, .today strong')).toEqual([
      'Today’s puzzle 3 June',
      'Monday',
    ]);
    expect([title(tab), texts(tab, '.brand')]).toEqual(['<b>Daily', ['<b>Daily']]);
    expect(labels(tab, '[aria-current=date] .day')).toEqual(['3 June: Monday']);
    expect(labels(tab, '.day.closed')).toEqual(['4 June: closed', '5 June: closed']);
    expect(tab.window.document.querySelector('#app').innerHTML).not.toMatch(/Surprise|pony/);

    goToDay('2030-06-05');
    tab.setHidden(false);
    await eventually(() => texts(tab, '.today strong')).toEqual(['Wednesday', 'Encore']);
    await follow(tab, '5 June: Wednesday, Encore');
    await eventually(() => texts(tab, '.puzzle-card strong')).toEqual(['Wednesday', 'Encore']);
    await follow(tab, 'Previous month');
    await eventually(() => labels(tab, '.day.open')).toEqual(['31 May: Friday']);

    goToDay('2030-06-03');
    await follow(tab, 'All puzzles');
    await eventually(() => texts(tab, '.puzzle-card strong')).toEqual([
      'Friday',
      'Monday',
      'Closed',
      'Closed',
      'Closed',
      'Any time',
    ]);
    await fill(tab, 'Search the puzzles', 'surprise');
    await eventually(() => texts(tab, '.puzzle-card strong')).toEqual([]);
  });

  test('a gift that was opened here is beside the calendar', async () => {
    const tab = await openBrowser().open(`${await publish('2030-06-03')}#/open`);
    await tab.findByRole('button', { name: 'Choose the file' });
    const input = tab.window.document.querySelector('[type=file]');
    const gift = new File([readFileSync(storedBy('3bcf5ad').storedPath('gift.html'))], 'gift.html');
    Object.defineProperty(input, 'files', { value: [gift] });
    input.dispatchEvent(new tab.window.Event('change', { bubbles: true }));
    await eventually(() => tab.window.location.hash).toContain('received');
    tab.goTo('#/gallery');
    await eventually(() => texts(tab, '.today strong, .puzzle-card small')).toEqual(['Monday', '3 puzzles']);
  });

  test('today is dealt alike for everyone, on its page and embedded, and no earlier day is', async () => {
    const url = await publish('2030-06-03');
    const [one, other] = [openBrowser(), openBrowser()];
    other.random.next();
    const played = await one.open(`${url}#/play/today`);
    await startGame(played, { name: 'Ana' });
    expect(title(played)).toBe('Monday');
    const embedded = await other.open(`${url}#/embed/today`);
    const deal = await readBoard(played);
    expect(await readBoard(embedded)).toEqual(deal);

    goToDay('2030-06-04');
    embedded.setHidden(false);
    await eventually(() => title(embedded)).toBe('Surprise');
    expect(await readBoard(embedded)).not.toEqual(deal);
    expect(await readBoard(await one.open(`${url}#/embed/y`))).not.toEqual(deal);
  });

  test('days solved in their time make a streak, with a result to copy that spoils nothing', async () => {
    const url = await publish('2030-06-01');
    const browser = openBrowser();
    async function solveOn(day, address = 'today') {
      goToDay(day);
      const tab = await browser.open(`${url}#/embed/${address}`);
      await solve(tab);
      await tab.findByRole('button', { name: 'Copy result' });
      return tab;
    }
    expect(result(await solveOn('2030-06-01'))).toContain('Streak: 1 day');
    const monday = await solveOn('2030-06-03');
    expect(result(monday)).toContain('Streak: 2 days');
    await press(monday, 'Copy result');
    await monday.findByRole('button', { name: 'Copied' });
    expect((await monday.window.navigator.clipboard.readText()).split('\n')).toEqual([
      '<b>Daily · 3 June 2030',
      expect.stringMatching(/^🧩 8 moves · \d+:\d\d$/),
      '🔥 Streak: 2 days',
      `${url}p/today.html`,
    ]);

    goToDay('2030-06-04');
    const calendar = await browser.open(url);
    await eventually(() => texts(calendar, '.day-result')).toEqual([' Streak: 2 days']);
    expect(labels(calendar, '.day.open')).toEqual(['3 June: Monday, solved', '4 June: Surprise']);
    expect(result(await solveOn('2030-06-05', 'pony'))).not.toContain('Streak');
    expect(result(await solveOn('2030-06-05'))).toContain('Streak: 1 day');
  });

  test("whoever has seen today's deal to its end is not ranked on it again", async () => {
    const tab = await openBrowser().open(`${await publish('2030-06-03')}#/play/today`);
    const choices = { level: 'Warm-up', limit: 5 };
    await startGame(tab, { name: 'Ana', ...choices });
    await lose(tab);
    for (const [name, verdict] of [
      ['Ana', 'A retry is not ranked'],
      ['Ben', 'Your score is saved'],
    ]) {
      await press(tab, 'New game');
      await startGame(tab, { name, ...choices });
      await eventually(() => result(tab)).toBeUndefined();
      await solve(tab);
      await eventually(() => result(tab)).toContain(verdict);
    }
  });

  test('before the first day, today says when that is, and a puzzle called today keeps its name', async () => {
    const early = await openBrowser().open(`${await publish('2030-01-01')}#/play/today`);
    expect(await early.findAllByText(/This puzzle opens on 31 May 2030/)).not.toEqual([]);
    const url = await publish('2030-06-03', MANIFEST.replace('name: a,', 'name: today,'));
    const named = await openBrowser().open(`${url}#/embed/today`);
    await eventually(() => title(named)).toBe('Any time');
  });
});
