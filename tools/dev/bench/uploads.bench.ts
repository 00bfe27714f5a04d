import { mkdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { UploadReceipt, UploadStatus } from '../../../schema/api/uploads.ts';
import { WORKER_COUNT } from '../../server/uploads/workers.ts';
import { twelveMegapixelJpegs } from './photos.ts';
import { inScratchFolder } from './processes.ts';
import { type BenchOptions, type Figure, median, percentile, ratio, time } from './report.ts';
import { withServer } from './running.ts';

const BURST = 50;
const PAUSE_BETWEEN_VISITS_MS = 20;
const QUIET_MS = 3000;

/** A visitor keeps loading a site's front page, first on a quiet server and then while a class uploads. */
export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const jpegs = (await twelveMegapixelJpegs(folder, photos)).map((path) => readFileSync(path));
    const library = join(folder, 'library');
    mkdirSync(library);
    return withServer('serve', library, ({ url }) => measure(url, jpegs));
  });
}

async function measure(url: string, jpegs: Buffer[]): Promise<Figure[]> {
  // A full front page, so that the burst does not also make it longer.
  await Promise.all(Array.from({ length: BURST }, () => makePuzzle(url, 'kind=words')));
  const quiet = await visitUntil(url, sleep(QUIET_MS));

  const start = performance.now();
  const burst = Promise.all(
    Array.from({ length: BURST }, async (_, index) => {
      await makePuzzle(url, 'kind=slider&extended=true', jpegs[index % jpegs.length]);
      return (performance.now() - start) / 1000;
    }),
  );
  const [busy, seconds] = await Promise.all([visitUntil(url, burst), burst]);
  const megabytes = median(jpegs.map(({ length }) => length)) / 1e6;
  const whenQuiet = { name: 'when quiet', time: percentile(quiet, 0.99) };
  return [
    ratio(`The front page during a burst of ${BURST} uploads, p99`, percentile(busy, 0.99), whenQuiet, 10),
    {
      what: `Making those ${BURST} (12 MP, ${megabytes.toFixed(1)} MB each) with ${WORKER_COUNT} workers`,
      measured: `the first after ${Math.min(...seconds).toFixed(1)} s, the last after ${Math.max(...seconds).toFixed(1)} s`,
    },
  ];
}

/** Uploads, then asks after it once a second, as the waiting screen does. */
async function makePuzzle(url: string, query: string, body?: Buffer): Promise<void> {
  const response = await ask(`${url}api/uploads?${query}&listed=true`, body ?? Buffer.alloc(0));
  const { ticket }: UploadReceipt = JSON.parse(response);
  for (;;) {
    const status: UploadStatus = JSON.parse(await ask(`${url}api/uploads/${ticket}`));
    if (status.state === 'done') return;
    if (status.state === 'failed') throw new Error(status.message);
    await sleep(1000);
  }
}

/** The milliseconds that each visit took to get the page and then its list of puzzles. */
async function visitUntil(url: string, end: Promise<unknown>): Promise<number[]> {
  const ended = end.then(
    () => true,
    () => true,
  );
  const times: number[] = [];
  do times.push(await time(() => ask(url).then(() => ask(`${url}api/puzzles`))));
  while (!(await Promise.race([ended, sleep(PAUSE_BETWEEN_VISITS_MS, false)])));
  return times;
}

/** Not `fetch`, which copies each body and so would hold up the visitor in this same process. */
function ask(url: string, body?: Buffer): Promise<string> {
  return new Promise((resolve, reject) => {
    request(url, { method: body ? 'POST' : 'GET' }, async (response) => {
      const answer = await text(response);
      if ((response.statusCode ?? 500) < 300) resolve(answer);
      else reject(new Error(answer));
    })
      .on('error', reject)
      .end(body);
  });
}
