import { statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { createRandom } from '../../../schema/game/random.ts';
import { ALL_LANGUAGES } from '../../../schema/messages/languages.ts';
import { startServer } from '../../testing/cli.ts';
import { hostFolder } from '../../testing/static-host.ts';
import { findPhotos } from './photos.ts';
import { cli, inScratchFolder, runIn } from './processes.ts';
import type { BenchOptions, Figure } from './report.ts';
import { withBrowser } from './running.ts';

const SCRIPT_BUDGET = 80_000;
const GIFT_BUDGET = 1_200_000;

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (library) => {
    const gifts = await measureGifts(library, photos ? await findPhotos(photos) : []);
    return [...gifts, ...(await withBrowser((browser) => measureScripts(library, browser)))];
  });
}

async function measureGifts(library: string, photos: string[]): Promise<Figure[]> {
  function giftSize(...makeArguments: string[]): number {
    runIn(library, cli('make', ...makeArguments, '--name', 'gift', '--force'));
    runIn(library, cli('export', '--out', 'gift.html'));
    return statSync(join(library, 'gift.html')).size;
  }
  const words = giftSize('--kind', 'words');
  const noise = giftSize(await writeNoise(library));
  const sizes = photos.map((photo) => giftSize(photo));
  return [
    ...(sizes.length > 0 ? [giftFigure(`largest of ${sizes.length} photographs`, Math.max(...sizes))] : []),
    { what: 'Classic 4x4 gift, random noise (the worst case)', measured: kilobytes(noise) },
    { what: 'Wordless gift', measured: kilobytes(words) },
  ];
}

export function giftFigure(what: string, bytes: number): Figure {
  return {
    what: `Classic 4x4 gift, ${what}`,
    measured: kilobytes(bytes),
    target: { text: `under ${GIFT_BUDGET / 1000} kB`, met: bytes < GIFT_BUDGET },
  };
}

/** Pixels that no format can compress, at the very size of the sharp picture. */
async function writeNoise(folder: string): Promise<string> {
  const side = 1200;
  const random = createRandom(1);
  const pixels = Uint8Array.from({ length: side * side * 3 }, () => random.below(256));
  const file = join(folder, 'noise.png');
  await sharp(pixels, { raw: { width: side, height: side, channels: 3 } }).toFile(file);
  return file;
}

async function measureScripts(library: string, browser: Browser): Promise<Figure[]> {
  runIn(library, cli('export', '--out', 'site'));
  runIn(library, cli('export', '--maker', '--out', 'maker'));
  const hosts = {
    play: () => startServer(['play', '--no-open', '--port', '0'], { cwd: library }),
    'a static site': () => hostFolder(join(library, 'site')),
    async 'a static site with the maker'(): ReturnType<typeof hostFolder> {
      const host = await hostFolder(join(library, 'maker'));
      return { ...host, url: `${host.url}#/play/gift` };
    },
  };
  const figures: Figure[] = [];
  for (const [name, start] of Object.entries(hosts)) {
    const host = await start();
    const visits = await Promise.all(
      ALL_LANGUAGES.map((language) => scriptsUpToFirstMove(browser, host.url, language)),
    ).finally(() => host.stop());
    const [scripts = []] = visits.toSorted((a, b) => total(b) - total(a));
    const page = scripts.filter(({ isWorker }) => !isWorker);
    const [bytes, workerBytes] = [total(page), total(scripts) - total(page)];
    figures.push({
      what: `Gzipped JavaScript up to the first sliding move, on ${name}, in the longest language`,
      measured: `${kilobytes(bytes)} in ${page.length} files, and ${kilobytes(workerBytes)} for the solver's worker`,
      target: { text: `at most ${SCRIPT_BUDGET / 1000} kB, the worker aside`, met: bytes <= SCRIPT_BUDGET },
    });
  }
  return figures;
}

interface Script {
  gzipped: number;
  isWorker: boolean;
}

/** What a first-time visitor's browser must fetch before a tile has moved, each file gzipped alone. */
async function scriptsUpToFirstMove(browser: Browser, url: string, locale: string): Promise<Script[]> {
  // A site's service worker fetches everything in the background, but no move waits for it.
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });

  const urls = new Set<string>();
  // Nor does one wait for the offline copy, whose files are fetched as data.
  page.on('request', (request) => request.resourceType() === 'script' && urls.add(request.url()));
  await page.goto(url);
  await page.locator('dialog [type="submit"]').click();
  await page.locator('.slider-cells button[tabindex="0"]').first().click();
  await page.locator('[data-stat]').first().filter({ hasText: '1' }).waitFor();
  await page.close();
  return Promise.all(
    [...urls].map(async (script) => ({
      gzipped: gzipSync(await (await fetch(script)).arrayBuffer()).length,
      isWorker: script.includes('.worker-'),
    })),
  );
}

function total(scripts: Script[]): number {
  return scripts.reduce((sum, { gzipped }) => sum + gzipped, 0);
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}
