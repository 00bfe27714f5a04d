import { execFileSync } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import type { Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { packagePath } from '../../../package-path.ts';

const VIEWPORT = { width: 1280, height: 800 };
const MIDDLE = { x: 640, y: 400 };

/** Opens a jigsaw with an empty cache, and gives `work` the page and the milliseconds until it was playable. */
export async function withJigsaw<Result>(
  browser: Browser,
  url: string,
  work: (page: Page, loadTime: number) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    await page.addInitScript({ path: packagePath('tools/dev/bench/jigsaw/pages/probe.js') });
    // A new window keeps the browser busy with pages of its own for a moment.
    await page.waitForTimeout(1000);
    await page.goto(url);
    return await work(page, await until<number>(page, 'probe.playableAt'));
  } finally {
    await page.close();
  }
}

/** Polled from outside: waiting in the page would need `eval`, which the player's policy forbids. */
async function until<Value>(page: Page, expression: string): Promise<Value> {
  for (let tries = 0; tries < 1200; tries++) {
    const value = await page.evaluate<Value>(expression);
    if (value) return value;
    await page.waitForTimeout(50);
  }
  throw new Error(`${expression} did not come true within a minute.`);
}

/** The main thread's milliseconds for each of `count` frames, with one real input event in each. */
async function workOf(page: Page, count: number, input: (step: number) => Promise<void>): Promise<number[]> {
  await page.evaluate('probe.nextFrame().then(() => { probe.work = []; })');
  for (let step = 0; step < count; step++) {
    await input(step);
    await page.evaluate('probe.nextFrame()');
  }
  return page.evaluate('probe.work');
}

/** Carries a piece in circles, and throws if it did not come along. */
export async function dragWork(
  page: Page,
  count: number,
): Promise<{ lift: number; frames: number[]; drop: number }> {
  await until(page, 'probe.isDrawn()');
  const from = await page.evaluate<Point>('probe.locate()');
  await page.mouse.move(from.x, from.y);
  const [lift = Number.NaN] = await workOf(page, 1, () => page.mouse.down());
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  const frames = await circle(page, count);
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  const [drop = Number.NaN] = await workOf(page, 1, () => page.mouse.up());
  const to = await page.evaluate<Point>('probe.locate()');
  if (Math.hypot(to.x - MIDDLE.x, to.y - MIDDLE.y) > 10)
    throw new Error('The piece did not follow the drag.');
  return { lift, frames, drop };
}

/** Zooms in and out again with the wheel, then pans. */
export async function viewWork(page: Page): Promise<number[]> {
  await until(page, 'probe.isDrawn()');
  const zoom = await workOf(page, 30, (step) => page.mouse.wheel(0, step < 18 ? -50 : 50));
  await until(page, 'probe.isDrawn()');
  await page.mouse.down({ button: 'middle' });
  const pan = await circle(page, 60);
  await page.mouse.up({ button: 'middle' });
  return [...zoom, ...pan];
}

function circle(page: Page, count: number): Promise<number[]> {
  return workOf(page, count, (step) =>
    page.mouse.move(MIDDLE.x + 150 * Math.sin(step / 12), MIDDLE.y + (150 * (1 - Math.cos(step / 12))) / 2),
  );
}

/** The resident memory of the largest page process, which is the jigsaw's, and of the one that draws it. */
export async function megabytesOf(browser: Browser): Promise<{ page: number; graphics: number }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const largest = (kind: string): number => {
    const ids = processInfo.filter(({ type }) => type === kind).map(({ id }) => id);
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
    return (Math.max(...kibibytes.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
  };
  return { page: largest('renderer'), graphics: largest('GPU') };
}
