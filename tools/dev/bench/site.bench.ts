import { ErrorLog } from '../../server/error-log.ts';
import { SqliteStore } from '../../store/sqlite-store.ts';
import { compareSizes, FEW, get, listFirstPage, MANY, withLibrary } from './libraries.ts';
import type { Figure } from './report.ts';
import { time } from './report.ts';
import { withServer } from './running.ts';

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
  const urls = { few: small.url, many: large.url };
  const many = `${MANY.toLocaleString('en')} puzzles`;
  const front = await compareSizes(`The front page's list with ${many}`, urls, listFirstPage, 2);
  const search = await compareSizes(`A search that must look at all ${many}`, urls, (url) =>
    get(`${url}api/puzzles?search=nothing+matches`),
  );
  const [first, later] = large.scans.map((scan) => (scan / 1000).toFixed(1));
  return [
    front,
    search,
    {
      what: `The owner's list of ${many}`,
      measured: `${first} s to take them all in, then ${later} s`,
    },
  ];
}

/** Serves `count` listed puzzles. */
function withSite<T>(count: number, work: (site: Site) => Promise<T>): Promise<T> {
  return withLibrary(count, (library) =>
    withServer('serve', library, async ({ url, authorization }) => {
      const scan = (): Promise<number> => time(() => get(`${url}api/my-puzzles`, { authorization }));
      const scans: Site['scans'] = [await scan(), await scan()];
      const store = new SqliteStore(library, new ErrorLog(library), { writeAhead: true });
      await store.write((db) => db.updateTable('puzzles').set({ listed: 1 }).execute());
      await store.close();
      return work({ url, scans });
    }),
  );
}
