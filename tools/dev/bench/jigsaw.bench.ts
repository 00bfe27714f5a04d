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

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (library) => {
    const [photo = ''] = await twelveMegapixelJpegs(library, photos);
    for (const count of ['100', '400', '1000', '2000', '5000']) {
      runIn(library, cli('make', photo, '--kind', 'jigsaw', '--pieces', count, '--name', count));
    }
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
  return withServer('play', library, ({ url }) => {
    const urlOf = (count: number): string => `${url}#/play/${count}`;
    return withBrowser(async (browser) => {
      const { figures, frame } = await besideHeadbreaker(browser, urlOf(1000), library);
      return [
        ...figures,
        ...(await dragScaling(browser, urlOf(100), urlOf(2000), frame)),
        ...(await largest(browser, urlOf(5000), frame)),
      ];
    });
  });
}

async function besideHeadbreaker(
  browser: Browser,
  url: string,
  library: string,
): Promise<{ figures: Figure[]; frame: Peer }> {
  const puzzle = (await openPuzzleFile(join(library, 'puzzles/1000.puz'))).puzzle as JigsawPuzzle;
  const peer = await serveHeadbreaker(join(library, 'peer'), join(library, puzzle.image), puzzle);
  try {
    const loads = { ours: [] as number[], theirs: [] as number[] };
    for (let round = 0; round < LOADS; round++) {
      loads.ours.push(await withJigsaw(browser, url, async (_, time) => time));
      loads.theirs.push(await withJigsaw(browser, peer.url, async (_, time) => time));
    }
    const ours = await withJigsaw(browser, url, (page) => dragWork(page, DRAG_FRAMES));
    const theirs = await withJigsaw(browser, peer.url, (page) => dragWork(page, DRAG_FRAMES / 6));
    const load = { name: HEADBREAKER, time: median(loads.theirs) };
    const frame = { name: `a frame of ${HEADBREAKER}`, time: mean(theirs.frames) };
    const figures = [
      ratio('1,000 pieces: loading', median(loads.ours), load, 0.77),
      ratio('1,000 pieces: a frame of a drag', mean(ours.frames), frame),
    ];
    return { figures, frame };
  } finally {
    await peer.stop();
  }
}

async function dragScaling(
  browser: Browser,
  fewUrl: string,
  manyUrl: string,
  frame: Peer,
): Promise<Figure[]> {
  const few = (await withJigsaw(browser, fewUrl, (page) => dragWork(page, DRAG_FRAMES))).frames;
  const many = (await withJigsaw(browser, manyUrl, (page) => dragWork(page, DRAG_FRAMES))).frames;
  return [
    ratio('2,000 pieces: a frame of a drag', mean(many), { name: '100 pieces', time: mean(few) }, 2),
    ratio('2,000 pieces: a frame of a drag, p95', percentile(many, 0.95), frame, SLOW_FRAME),
  ];
}

function largest(browser: Browser, url: string, frame: Peer): Promise<Figure[]> {
  return withJigsaw(browser, url, async (page, loadTime) => {
    const { frames, drop } = await dragWork(page, DRAG_FRAMES);
    const view = await viewWork(page);
    await page.keyboard.press('f');
    await page.evaluate('probe.assemble(4000)');
    const group = await dragWork(page, DRAG_FRAMES / 2);
    const memory = await megabytesOf(browser);
    const total = memory.page + memory.graphics;
    return [
      ratio('5,000 pieces: a frame of a drag, p95', percentile(frames, 0.95), frame, SLOW_FRAME),
      {
        what: '5,000 pieces: other work',
        measured: `playable in ${ms(loadTime)}; a drop with its save ${ms(drop)}; a frame of zoom or pan ${ms(median(view))}, p95 ${ms(percentile(view, 0.95))}`,
      },
      {
        what: '5,000 pieces: carrying a group of 4,000',
        measured: `lift ${ms(group.lift)}; a frame p95 ${ms(percentile(group.frames, 0.95))}; drop ${ms(group.drop)}`,
      },
      {
        what: '5,000 pieces: resident memory',
        measured: `${total.toFixed(0)} MB (page ${memory.page.toFixed(0)}, graphics process ${memory.graphics.toFixed(0)})`,
        target: { text: 'under 500 MB', met: total < 500 },
      },
    ];
  });
}
