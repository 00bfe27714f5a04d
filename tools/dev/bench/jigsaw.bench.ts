import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { dragWork, megabytesOf, viewWork, withJigsaw } from './jigsaw/browser.ts';
import { HEADBREAKER, serveHeadbreaker } from './jigsaw/headbreaker.ts';
import { twelveMegapixelJpegs } from './photos.ts';
import { cli, decodeOnly, inScratchFolder, runIn, timeInTurns } from './processes.ts';
import { type BenchOptions, type Figure, mean, median, ms, type Peer, percentile, ratio } from './report.ts';
import { withBrowser, withServer } from './running.ts';

/** The most that a slow frame may take, as a share of headbreaker's mean frame at 1,000 pieces. */
const SLOW_FRAME = 0.45;
const DRAG_FRAMES = 120;
const LOADS = 3;
const CUTS = ['classic', 'hexagons', 'irregular'];

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (library) => {
    const [photo = ''] = await twelveMegapixelJpegs(library, photos);
    const make = (name: string, count: string, cut: string): unknown =>
      runIn(library, cli('make', photo, '--kind', 'jigsaw', '--pieces', count, '--cut', cut, '--name', name));
    for (const count of ['100', '400']) make(count, count, 'classic');
    for (const cut of CUTS) for (const count of ['1000', '5000']) make(`${cut}-${count}`, count, cut);
    return [...(await commandFigures(library, photo)), ...(await playerFigures(library))];
  });
}

async function commandFigures(library: string, photo: string): Promise<Figure[]> {
  const { decode, sliding, jigsaw, cut } = await timeInTurns(
    {
      decode: decodeOnly(photo),
      sliding: cli('make', photo),
      jigsaw: cli('make', photo, '--kind', 'jigsaw', '--pieces', '400'),
      cut: cli('cut', join(library, 'puzzles/400.puz'), '--out', 'out'),
    },
    3,
  );
  return [
    ratio('`make` of 400 pieces', jigsaw, { name: 'a sliding `make`', time: sliding }, 2),
    ratio('`cut` into 400 PNGs', cut, { name: 'only decoding the photo', time: decode }, 14),
  ];
}

function playerFigures(library: string): Promise<Figure[]> {
  return withServer('play', library, async ({ url }) => {
    const urlOf = (name: string): string => `${url}#/play/${name}`;
    const { figures, peers } = await withBrowser((browser) => besideHeadbreaker(browser, urlOf, library));
    // A browser for each, so that one cut's memory is not counted against the next.
    for (const cut of CUTS) {
      figures.push(...(await withBrowser((browser) => largest(browser, cut, urlOf(`${cut}-5000`), peers))));
    }
    return figures;
  });
}

/** A frame of a drag in headbreaker at 1,000 pieces, and in the player at 100 classic ones. */
interface DragPeers {
  headbreaker: Peer;
  few: Peer;
}

async function besideHeadbreaker(
  browser: Browser,
  urlOf: (name: string) => string,
  library: string,
): Promise<{ figures: Figure[]; peers: DragPeers }> {
  const puzzle = (await openPuzzleFile(join(library, 'puzzles/classic-1000.puz'))).puzzle as JigsawPuzzle;
  const peer = await serveHeadbreaker(join(library, 'peer'), join(library, puzzle.image), puzzle);
  const frameOf = async (url: string, frames = DRAG_FRAMES): Promise<number> =>
    mean((await withJigsaw(browser, url, (page) => dragWork(page, frames))).frames);
  try {
    const theirs = { url: peer.url, times: [] as number[] };
    const ours = CUTS.map((cut) => ({ cut, url: urlOf(`${cut}-1000`), times: [] as number[] }));
    for (let round = 0; round < LOADS; round++) {
      for (const { url, times } of [...ours, theirs])
        times.push(await withJigsaw(browser, url, async (_, time) => time));
    }
    const load = { name: HEADBREAKER, time: median(theirs.times) };
    const peers = {
      headbreaker: { name: `a frame of ${HEADBREAKER}`, time: await frameOf(peer.url, DRAG_FRAMES / 6) },
      few: { name: '100 classic pieces', time: await frameOf(urlOf('100')) },
    };
    const figures = [
      ...ours.map(({ cut, times }) => ratio(`1,000 pieces, ${cut}: loading`, median(times), load, 0.75)),
      ratio(
        '1,000 pieces, classic: a frame of a drag',
        await frameOf(urlOf('classic-1000')),
        peers.headbreaker,
      ),
    ];
    return { figures, peers };
  } finally {
    await peer.stop();
  }
}

function largest(browser: Browser, cut: string, url: string, peers: DragPeers): Promise<Figure[]> {
  return withJigsaw(browser, url, async (page, loadTime) => {
    const { frames, drop } = await dragWork(page, DRAG_FRAMES);
    const view = await viewWork(page);
    await page.keyboard.press('f');
    await page.evaluate('probe.fillTray()');
    await page.getByRole('region', { name: 'Trays' }).getByRole('option').first().waitFor();
    const withTray = await dragWork(page, DRAG_FRAMES);
    await page.evaluate('probe.removeTray()');
    await page.evaluate('probe.assemble(4000)');
    const group = await dragWork(page, DRAG_FRAMES / 2);
    const memory = await megabytesOf(browser);
    const total = memory.page + memory.graphics;
    return [
      ratio(`5,000 pieces, ${cut}: a frame of a drag`, mean(frames), peers.few, 1.5),
      ratio(`5,000 pieces, ${cut}: the same with a full tray`, mean(withTray.frames), peers.few, 1.5),
      ratio(
        `5,000 pieces, ${cut}: a frame of a drag, p95`,
        percentile(frames, 0.95),
        peers.headbreaker,
        SLOW_FRAME,
      ),
      {
        what: `5,000 pieces, ${cut}: other work`,
        measured: `playable in ${ms(loadTime)}; a drop with its save ${ms(drop)}; a frame of zoom or pan ${ms(median(view))}, p95 ${ms(percentile(view, 0.95))}`,
      },
      {
        what: `5,000 pieces, ${cut}: carrying a group of 4,000`,
        measured: `lift ${ms(group.lift)}; a frame p95 ${ms(percentile(group.frames, 0.95))}; drop ${ms(group.drop)}`,
      },
      {
        what: `5,000 pieces, ${cut}: resident memory`,
        measured: `${total.toFixed(0)} MB (page ${memory.page.toFixed(0)}, graphics process ${memory.graphics.toFixed(0)})`,
        target: { text: 'under 500 MB', met: total < 500 },
      },
    ];
  });
}
