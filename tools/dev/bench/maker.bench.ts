import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { hostFolder } from '../../testing/static-host.ts';
import { twelveMegapixelJpegs } from './photos.ts';
import { cli, inScratchFolder, runIn } from './processes.ts';
import { type BenchOptions, type Figure, median, ratio, timed } from './report.ts';
import { withBrowser } from './running.ts';
import { giftFigure } from './size.bench.ts';

const ROUNDS = 5;
const MOST_TIMES_THE_CLI = 3;

/** The form's own choices, and the flags that ask the CLI for the same. */
const PUZZLES = [
  { what: 'a 4×4 slider', kind: 'Sliding', isClassic: false, flags: ['--extended'] },
  { what: 'a classic 4×4 slider', kind: 'Sliding', isClassic: true, flags: [] },
  { what: 'a jigsaw', kind: 'Jigsaw', isClassic: false, flags: ['--kind', 'jigsaw'] },
];

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    runIn(folder, cli('export', '--maker', '--out', 'site'));
    const jpegs = await twelveMegapixelJpegs(folder, photos);
    const host = await hostFolder(join(folder, 'site'));
    return withBrowser(async (browser) => {
      // The offline copy would otherwise be made during the first rounds.
      const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
      await page.goto(host.url);
      const figures: Figure[] = [];
      for (const puzzle of PUZZLES) {
        const [inPage, inCli]: [number[], number[]] = [[], []];
        for (let round = 0; round < Math.max(ROUNDS, jpegs.length); round++) {
          const jpeg = jpegs[round % jpegs.length] as string;
          inPage.push(await timeInPage(page, jpeg, puzzle));
          const make = cli('make', jpeg, ...puzzle.flags);
          inCli.push(await inScratchFolder((library) => timed(() => runIn(library, make))[1]));
        }
        const peer = { name: 'the CLI', time: median(inCli) };
        figures.push(
          ratio(
            `A 12-megapixel JPEG to ${puzzle.what}, in the page`,
            median(inPage),
            peer,
            MOST_TIMES_THE_CLI,
          ),
        );
        if (puzzle.isClassic) figures.push(await measureGift(page));
      }
      return figures;
    }).finally(() => host.stop());
  });
}

/** From the tap on "Make the puzzle" until the puzzle is checked, stored and ready to download, by the page's clock. */
async function timeInPage(
  page: Page,
  jpeg: string,
  { kind, isClassic }: (typeof PUZZLES)[number],
): Promise<number> {
  await page.getByRole('link', { name: 'Make a puzzle' }).click();
  await page.getByRole('radio', { name: kind }).check();
  // A message makes a sliding puzzle extended.
  await page.getByLabel('Message').fill(isClassic ? '' : 'Well done');
  await page.locator('input[type=file]').setInputFiles(jpeg);
  await page.getByRole('img', { name: 'Preview of' }).waitFor();
  return page.evaluate<number>(`new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.make-result')) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector('form.make').requestSubmit();
  })`);
}

async function measureGift(page: Page): Promise<Figure> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Gift file' }).click(),
  ]);
  return giftFigure('packed in the page', statSync(await download.path()).size);
}
