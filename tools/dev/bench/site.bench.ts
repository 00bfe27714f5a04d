import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PageAnswer } from '../../../schema/api/responses.ts';
import { packagePath } from '../../package-path.ts';
import { PAGE_SIZE } from '../../server/catalogue/catalogue.ts';
import { ErrorLog } from '../../server/error-log/error-log.ts';
import { Store } from '../../server/store/store.ts';
import { inScratchFolder } from './processes.ts';
import { type Figure, median, ratio } from './report.ts';
import { withServer } from './running.ts';
import { time } from './timing.ts';

const [FEW, MANY] = [100, 10_000];
const ROUNDS = 100;
const WARM_UP_ROUNDS = 20;
const CROWD = 50;
const CROWD_VISITS = 4;

interface Site {
  url: string;
  /** The milliseconds that the owner's list took the first time, when it read every puzzle, and the second. */
  scans: [first: number, later: number];
}

/** The front page of a small site and of a large one, each on a server of its own, visited in turns. */
export function run(): Promise<Figure[]> {
  return withSite(FEW, (small) => withSite(MANY, (large) => compare(small, large)));
}

async function compare(small: Site, large: Site): Promise<Figure[]> {
  async function inTurns(
    what: string,
    work: (url: string) => Promise<unknown>,
    most?: number,
  ): Promise<Figure> {
    const times = { few: [] as number[], many: [] as number[] };
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      times.few.push(await time(() => work(small.url)));
      times.many.push(await time(() => work(large.url)));
    }
    const [few, many] = [median(times.few.slice(WARM_UP_ROUNDS)), median(times.many.slice(WARM_UP_ROUNDS))];
    return ratio(what, many, { name: `with ${FEW}`, time: few }, most);
  }

  const many = `${MANY.toLocaleString('en')} puzzles`;
  const front = await inTurns(`The front page's list with ${many}`, listFrontPage, 2);
  const search = await inTurns(`A search that must look at all ${many}`, (url) =>
    get(`${url}api/puzzles?search=nothing+matches`),
  );
  const crowd = await time(() =>
    Promise.all(
      Array.from({ length: CROWD }, async () => {
        for (let visit = 0; visit < CROWD_VISITS; visit++) await visitWithThumbnails(large.url);
      }),
    ),
  );
  const [first, later] = large.scans.map((scan) => (scan / 1000).toFixed(1));
  return [
    front,
    search,
    {
      what: `Front pages with their ${PAGE_SIZE} thumbnails, ${CROWD} visitors at once`,
      measured: `${((CROWD * CROWD_VISITS * 1000) / crowd).toFixed(0)} a second`,
    },
    {
      what: `The owner's list of ${many}`,
      measured: `${first} s to take them all in, then ${later} s`,
    },
  ];
}

/** Serves `count` listed 4×4 puzzles, which share one set of images. */
function withSite<T>(count: number, work: (site: Site) => Promise<T>): Promise<T> {
  return inScratchFolder(async (library) => {
    cpSync(packagePath('Images/fifteen'), join(library, 'Images/fifteen'), { recursive: true });
    mkdirSync(join(library, 'puzzles'));
    const sample = readFileSync(packagePath('puzzles/fifteen.puz'), 'utf8');
    for (let index = 0; index < count; index++)
      writeFileSync(
        join(library, `puzzles/p${index}.puz`),
        sample.replace(/^(name|title):.*/gm, `$1: Summer holiday, day ${index}`),
      );

    return withServer('serve', library, async ({ url, authorization }) => {
      const scan = (): Promise<number> => time(() => get(`${url}api/my-puzzles`, { authorization }));
      const scans: Site['scans'] = [await scan(), await scan()];
      const store = new Store(library, new ErrorLog(library), { writeAhead: true });
      await store.write((db) => db.updateTable('puzzles').set({ listed: 1 }).execute());
      await store.close();
      return work({ url, scans });
    });
  });
}

async function listFrontPage(url: string): Promise<PageAnswer> {
  const page: PageAnswer = JSON.parse(await get(`${url}api/puzzles`));
  if (page.cards.length !== PAGE_SIZE) throw new Error('The front page is not full.');
  return page;
}

async function visitWithThumbnails(url: string): Promise<void> {
  await get(url);
  for (const { thumbnailUrl } of (await listFrontPage(url)).cards) await get(url + thumbnailUrl);
}

async function get(url: string, headers?: Record<string, string>): Promise<string> {
  const response = await fetch(url, { headers });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
  return text;
}
