import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { packagePath } from '../../package-path.ts';
import { hostFolder } from '../../testing/static-host.ts';
import { cli, inScratchFolder, runIn } from './processes.ts';
import type { Figure } from './report.ts';
import { withBrowser } from './running.ts';

const DAYS = 365;
const MOST = 1.2;

interface Transfer {
  files: number;
  bytes: number;
  gzipped: number;
}

/** Today's board in a plain page of another host, from a year's site and from a site of that puzzle alone. */
export function run(): Promise<Figure[]> {
  return inScratchFolder(async (library) => {
    await writeYear(library);
    runIn(library, cli('build'));
    runIn(library, cli('export', '--out', 'year'));
    runIn(library, cli('export', `puzzles/day-${DAYS}.puz`, '--out', 'one'));
    const [year, one] = await withBrowser(
      async (browser) =>
        [await embed(browser, library, 'year'), await embed(browser, library, 'one')] as const,
    );
    return (['bytes', 'gzipped'] as const).map((size) => ({
      what: `An embedded board from ${DAYS} puzzles, ${size === 'bytes' ? 'uncompressed' : size}`,
      measured: `${describe(year, size)}; from one ${describe(one, size)}; ${(year[size] / one[size]).toFixed(2)}×`,
      target: { text: `at most ${MOST}×`, met: year[size] <= MOST * one[size] },
    }));
  });
}

/** Small pictures, since a large one would hide what the other days cost. */
async function writeYear(library: string): Promise<void> {
  const entries: string[] = [];
  for (let day = 1; day <= DAYS; day++) {
    await sharp(packagePath('Images/picos-jigsaw/picture.jpg'))
      .resize(200, 200)
      .modulate({ hue: day % 360, brightness: 1 + day / 2000 })
      .toFile(join(library, `day-${day}.jpg`));
    const opens = new Date(Date.UTC(2021, 0, day)).toISOString().slice(0, 10);
    entries.push(`  - { source: day-${day}.jpg, grid: 2, opens: ${opens} }`);
  }
  const top = 'title: The Daily\ntheme: { color: "#b00020" }\npuzzles:';
  writeFileSync(join(library, 'puzzles.yaml'), [top, ...entries].join('\n'));
}

/** Counts all that the frame asks for until the network is quiet, a service worker's requests included. */
async function embed(browser: Browser, library: string, site: string): Promise<Transfer> {
  const [host, blog] = [await hostFolder(join(library, site)), await hostFolder(library)];
  writeFileSync(
    join(library, 'blog.html'),
    `<iframe src="${host.url}#/embed/today" width="640" height="480"></iframe>`,
  );
  const context = await browser.newContext();
  try {
    const urls = new Set<string>();
    context.on('request', (request) => request.url().startsWith(host.url) && urls.add(request.url()));
    const page = await context.newPage();
    await page.goto(`${blog.url}blog.html`);
    await page.frameLocator('iframe').locator('.slider').waitFor();
    await page.waitForTimeout(2000);
    const bodies = await Promise.all([...urls].map(async (url) => (await fetch(url)).arrayBuffer()));
    return {
      files: bodies.length,
      bytes: bodies.reduce((sum, body) => sum + body.byteLength, 0),
      gzipped: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
    };
  } finally {
    await context.close();
    await Promise.all([host.stop(), blog.stop()]);
  }
}

function describe(transfer: Transfer, size: 'bytes' | 'gzipped'): string {
  return `${Math.round(transfer[size] / 1000)} kB in ${transfer.files} files`;
}
