import { compareSizes, FEW, get, listFirstPage, MANY, withLibrary } from './libraries.ts';
import { type Figure, median, ms, ratio, time } from './report.ts';
import { withServer } from './running.ts';

const STARTS = 3;
const PUZZLES = `${MANY.toLocaleString('en')} puzzles`;

/** How `play` grows with its library. */
export function run(): Promise<Figure[]> {
  return withLibrary(FEW, (small) =>
    withLibrary(MANY, async (large) => [
      await compareStarts(small, large),
      ...(await withServer('play', small, (few) =>
        withServer('play', large, (many) => comparePages({ few: few.url, many: many.url })),
      )),
    ]),
  );
}

async function compareStarts(small: string, large: string): Promise<Figure> {
  const times = { few: [] as number[], many: [] as number[] };
  for (let start = 0; start < STARTS; start++) {
    times.few.push(await timeToFirstPage(small));
    times.many.push(await timeToFirstPage(large));
  }
  const few = { name: `with ${FEW}`, time: median(times.few) };
  return ratio(`From starting \`play\` to its first page, with ${PUZZLES}`, median(times.many), few, 2);
}

function timeToFirstPage(library: string): Promise<number> {
  const start = performance.now();
  return withServer('play', library, async ({ url }) => {
    await get(`${url}api/launch`);
    await listFirstPage(url);
    return performance.now() - start;
  });
}

async function comparePages(urls: { few: string; many: string }): Promise<Figure[]> {
  const page = await compareSizes(`A gallery page with ${PUZZLES}`, urls, listFirstPage, 2);
  const search = (): Promise<number> => time(() => get(`${urls.many}api/puzzles?search=nothing+matches`));
  const measured = `${ms(await search())} the first time, then ${ms(await search())}`;
  return [page, { what: `A search that must look at all ${PUZZLES}`, measured }];
}
