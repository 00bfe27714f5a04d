import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import pLimit from 'p-limit';
import { linkPagePath } from '../../../schema/api/urls.ts';
import { packagePath } from '../../package-path.ts';
import { inScratchFolder } from './processes.ts';
import { RELEASE, withRelease } from './release.ts';
import { type BenchOptions, type Figure, median, ms } from './report.ts';
import { withBrowser } from './running.ts';
import { copySamples, openToVisitors } from './visits/library.ts';
import { replay } from './visits/replay.ts';
import { type Asked, type ProbedServer, withProbedServer } from './visits/server.ts';

const TARGET = 3;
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

type Arrival = (typeof ARRIVALS)[number];

interface Site extends ProbedServer {
  linkTo(sample: string | undefined): string | undefined;
}

/** What a real browser asks of each version is recorded once, and then asked again by a crowd. */
export function run({ release }: BenchOptions): Promise<Figure[]> {
  return withRelease(release, (old) =>
    withSite(packagePath(''), old, linkPagePath, (ours) =>
      withSite(
        old,
        old,
        (address) => `#/play/${address}`,
        async (theirs) => {
          const figures: Figure[] = [];
          for (const arrival of ARRIVALS) figures.push(await compare(arrival, [ours, theirs]));
          return figures;
        },
      ),
    ),
  );
}

/** `linkOf` gives the link that this version's players pass on. */
function withSite<T>(
  checkout: string,
  samples: string,
  linkOf: (address: string) => string | undefined,
  work: (site: Site) => Promise<T>,
): Promise<T> {
  return inScratchFolder((library) => {
    copySamples(samples, library);
    return withProbedServer(checkout, library, async (server) => {
      const cards = await openToVisitors(server);
      const linkTo = (sample: string | undefined): string | undefined =>
        sample ? linkOf(String(cards.find(({ title }) => title.startsWith(`${sample} `))?.address)) : '';
      return work({ ...server, linkTo });
    });
  });
}

async function compare(arrival: Arrival, sites: Site[]): Promise<Figure> {
  const runs = await withBrowser((browser) =>
    Promise.all(
      sites.map(async (site) => {
        const requests = await site.record(() => browse(browser, site, arrival));
        return { site, requests, costs: [] as number[] };
      }),
    ),
  );
  // In turns, so that a busy spell slows both alike.
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    for (const { site, requests, costs } of runs) costs.push(await costOfVisit(site, requests));

  const [ours, theirs] = await Promise.all(
    runs.map(async ({ site, requests, costs }) => {
      const cost = median(costs.slice(WARM_UP_ROUNDS));
      const kilobytes = Math.round((await replay(site.url, requests)) / 1000);
      const details = `${ms(cost)}, ${requests.length} requests, ${kilobytes} kB`;
      return { cost, text: `${Math.round(1000 / cost)} (${details})` };
    }),
  );
  const gain = Number(theirs?.cost) / Number(ours?.cost);
  return {
    what: `First visits a second of CPU, to ${arrival.what}`,
    measured: `${ours?.text}; ${RELEASE} ${theirs?.text}; ${gain.toFixed(2)}×`,
    target: { text: `at least ${TARGET}×`, met: gain >= TARGET },
  };
}

/** A browser with nothing cached opens the page, starts the game if there is one, and stays a while. */
async function browse(browser: Browser, site: Site, { sample }: Arrival): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}${site.linkTo(sample)}`);
  if (sample) await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page
    .locator(sample ? '.game-board' : '.puzzle-card')
    .first()
    .waitFor();
  await sleep(STAY_MILLISECONDS);
  await page.close();
}

async function costOfVisit(site: Site, requests: Asked[]): Promise<number> {
  const crowd = Array.from({ length: VISITS_A_ROUND });
  const cpu = await site.cpuDuring(() => pLimit(AT_ONCE).map(crowd, () => replay(site.url, requests)));
  return cpu / VISITS_A_ROUND;
}
