import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import pLimit from 'p-limit';
import { linkPagePath } from '../../../schema/pack/site-files.ts';
import { packagePath } from '../../package-path.ts';
import { inScratchFolder } from './processes.ts';

import { type Figure, median, ratio } from './report.ts';
import { withBrowser } from './running.ts';
import { copySamples, openToVisitors } from './visits/library.ts';
import { replay } from './visits/replay.ts';
import { type Asked, type ProbedServer, withProbedServer } from './visits/server.ts';

const AT_ONCE = 10;
const VISITS_A_ROUND = 40;
/** V8 is still compiling, on the same account, for the first few thousand requests. */
const WARM_UP_ROUNDS = 5;
const ROUNDS = 5;
/** Long enough for all that a page fetches ahead while it is idle. */
const STAY_MILLISECONDS = 6000;

/** Where a new visitor arrives: the sample whose link they follow. */
const ARRIVALS = [
  { what: 'the front page' },
  { what: "a sliding puzzle's link", sample: 'picos' },
  { what: "a jigsaw's link", sample: 'picos-jigsaw' },
  { what: "a word game's link", sample: 'wordless' },
];

/** What a real browser asks is recorded once, and then asked again by a crowd. */
export function run(): Promise<Figure[]> {
  return inScratchFolder((library) => {
    copySamples(library);
    const serve = [packagePath('dist/cli.cjs'), 'serve', '--host', '127.0.0.1', '--port', '0'] as const;
    return withProbedServer(serve, library, async (site) => {
      const cards = await openToVisitors(site);
      const figures: Figure[] = [];
      for (const { what, sample } of ARRIVALS) {
        const card = cards.find(({ title }) => title.startsWith(`${sample} `));
        const url = site.url + (card ? linkPagePath(card.address) : '');
        const requests = await withBrowser((browser) =>
          site.record(() => browse(browser, url, Boolean(card))),
        );
        figures.push(await compare(what, site, requests));
      }
      return figures;
    });
  });
}

/** The peer sends the same answers, each from a file. */
function compare(what: string, site: ProbedServer, requests: Asked[]): Promise<Figure> {
  return inScratchFolder(async (folder) => {
    const answers = await replay(site.url, requests);
    const files = answers.map((answer, index) => {
      writeFileSync(join(folder, `${index}.bin`), answer);
      return { method: 'GET', path: `/${index}.bin`, headers: {} };
    });
    const staticServer = [packagePath('tools/dev/bench/visits/static-server.js')] as const;
    return withProbedServer(staticServer, folder, async (peer) => {
      const ours: number[] = [];
      const theirs: number[] = [];
      // In turns, so that a busy spell slows both alike.
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        ours.push(await costOfVisit(site, requests));
        theirs.push(await costOfVisit(peer, files));
      }
      const size = `${requests.length} requests, ${Math.round(Buffer.concat(answers).length / 1000)} kB`;
      return ratio(`Server CPU for a first visit to ${what} (${size})`, median(ours.slice(WARM_UP_ROUNDS)), {
        name: 'a static server',
        time: median(theirs.slice(WARM_UP_ROUNDS)),
      });
    });
  });
}

/** A browser with nothing cached opens the page, starts the game if there is one, and stays a while. */
async function browse(browser: Browser, url: string, isGame: boolean): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(url);
  if (isGame) await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page
    .locator(isGame ? '.game-board' : '.puzzle-card')
    .first()
    .waitFor();
  await sleep(STAY_MILLISECONDS);
  await page.close();
}

async function costOfVisit(site: ProbedServer, requests: Asked[]): Promise<number> {
  const crowd = Array.from({ length: VISITS_A_ROUND });
  const cpu = await site.cpuDuring(() => pLimit(AT_ONCE).map(crowd, () => replay(site.url, requests)));
  return cpu / VISITS_A_ROUND;
}
