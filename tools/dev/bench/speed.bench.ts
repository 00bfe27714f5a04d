import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import sharp from 'sharp';
import { createRandom } from '../../../schema/game/random.ts';
import { DIRECTIONS, follow, opposite, type Position } from '../../../schema/kinds/slider/position.ts';
import { cli, inScratchFolder, runIn } from './processes.ts';
import { type Figure, median, ms, percentile } from './report.ts';
import { withBrowser, withServer } from './running.ts';

const PRESSES_A_SECOND = 30;
const PRESSES = 300;
/** A save holds the whole game, so the large board is measured late in a solve. */
const CASES = [
  { side: 4, movesBefore: 0 },
  { side: 10, movesBefore: 1000 },
];
const KEYS: Record<string, string> = { U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight' };

export function run(): Promise<Figure[]> {
  return inScratchFolder(async (library) => {
    const create = { width: 600, height: 600, channels: 3, background: 'teal' } as const;
    await sharp({ create }).toFile(`${library}/plain.png`);
    for (const { side } of CASES)
      runIn(library, cli('make', 'plain.png', '--extended', '--grid', `${side}`, '--name', `grid-${side}`));
    return withServer('play', library, ({ url }) =>
      withBrowser(async (browser) => {
        const figures: Figure[] = [];
        for (const one of CASES) figures.push(await measure(browser, url, one));
        return figures;
      }),
    );
  });
}

async function measure(
  browser: Browser,
  url: string,
  { side, movesBefore }: (typeof CASES)[number],
): Promise<Figure> {
  const page = await browser.newPage();
  await page.goto(`${url}#/play/grid-${side}`);
  await page.getByRole('radio', { name: /^Speed/ }).check();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const start = (await readGame(page)).position;
  const route = wander(start, movesBefore + PRESSES);
  for (const way of route.slice(0, movesBefore)) await page.keyboard.press(KEYS[way] as string);

  const delays = await pressSteadily(page, route.slice(movesBefore));
  const shown = await readGame(page);
  await page.reload();
  const saved = await readGame(page);
  await page.close();

  const expected = String(follow(start, route)?.tiles);
  const isRight = [shown, saved].every(({ position }) => String(position.tiles) === expected);
  const lost = route.length - Math.min(shown.moves, saved.moves);
  return {
    what: `Speed, ${side}×${side}: ${PRESSES} key presses at ${PRESSES_A_SECOND} a second, from move ${movesBefore + 1}`,
    measured:
      `${lost} lost, and the board is ${isRight ? 'right' : 'wrong'}, on screen and after a reload; ` +
      `key to next frame ${ms(median(delays))}, 99th percentile ${ms(percentile(delays, 0.99))}`,
    target: { text: 'no move lost', met: lost === 0 && isRight },
  };
}

/** A random route that stays on the grid and never turns straight back. */
function wander(start: Position, length: number): string {
  const random = createRandom(1);
  let [position, route] = [start, ''];
  while (route.length < length) {
    const way = DIRECTIONS[random.below(4)] as string;
    const next = route.endsWith(opposite(way)) ? undefined : follow(position, way);
    if (next) [position, route] = [next, route + way];
  }
  return route;
}

/** Keeps to the rate whether or not the page does. Returns the milliseconds from each key to the frame after it. */
async function pressSteadily(page: Page, route: string): Promise<number[]> {
  await page.evaluate(`{
    window.delays = [];
    addEventListener('keydown', (key) => requestAnimationFrame(() => delays.push(performance.now() - key.timeStamp)));
  }`);
  const presses: Promise<void>[] = [];
  const began = performance.now();
  for (const way of route) {
    await sleep(began + (presses.length * 1000) / PRESSES_A_SECOND - performance.now());
    presses.push(page.keyboard.press(KEYS[way] as string));
  }
  await Promise.all(presses);
  return page.evaluate('new Promise((done) => requestAnimationFrame(() => done(delays)))');
}

async function readGame(page: Page): Promise<{ position: Position; moves: number }> {
  const cells = page.getByRole('group', { name: /^Board/ }).getByRole('button');
  await cells.first().waitFor();
  const numbers = await cells.allTextContents();
  const blank = numbers.length - 1;
  return {
    position: { tiles: numbers.map((number) => (number ? Number(number) - 1 : blank)), blank },
    moves: Number(await page.locator('[data-stat="Moves"]').textContent()),
  };
}
