import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardAnswer, PageAnswer } from '../../../schema/api/responses.ts';
import { packagePath } from '../../package-path.ts';
import { PAGE_SIZE } from '../../server/catalogue/catalogue.ts';
import { inScratchFolder } from './processes.ts';
import { type Figure, median, ratio, time } from './report.ts';

export const [FEW, MANY] = [100, 10_000];
const ROUNDS = 100;
const WARM_UP_ROUNDS = 20;

/** Gives `work` a library of `count` 4×4 puzzles, which share one set of images. */
export function withLibrary<T>(count: number, work: (library: string) => Promise<T>): Promise<T> {
  return inScratchFolder((library) => {
    cpSync(packagePath('Images/fifteen'), join(library, 'Images/fifteen'), { recursive: true });
    mkdirSync(join(library, 'puzzles'));
    const sample = readFileSync(packagePath('puzzles/fifteen.puz'), 'utf8');
    for (let index = 0; index < count; index++)
      writeFileSync(
        join(library, `puzzles/p${index}.puz`),
        sample.replace(/^(name|title):.*/gm, `$1: Summer holiday, day ${index}`),
      );
    return work(library);
  });
}

/** The same request to the server of a large library and to that of a small one, in turns. */
export async function compareSizes(
  what: string,
  urls: { few: string; many: string },
  work: (url: string) => Promise<unknown>,
  most?: number,
): Promise<Figure> {
  const times = { few: [] as number[], many: [] as number[] };
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    times.few.push(await time(() => work(urls.few)));
    times.many.push(await time(() => work(urls.many)));
  }
  const [few, many] = [median(times.few.slice(WARM_UP_ROUNDS)), median(times.many.slice(WARM_UP_ROUNDS))];
  return ratio(what, many, { name: `with ${FEW}`, time: few }, most);
}

export async function listFirstPage(url: string): Promise<PageAnswer<CardAnswer>> {
  const page: PageAnswer<CardAnswer> = JSON.parse(await get(`${url}api/puzzles`));
  if (page.cards.length !== PAGE_SIZE) throw new Error('The first page is not full.');
  return page;
}

export async function get(url: string, headers?: Record<string, string>): Promise<string> {
  const response = await fetch(url, { headers });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
  return text;
}
