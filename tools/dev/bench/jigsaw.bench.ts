import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { dragWork, megabytesOf, viewWork, withJigsaw } from './jigsaw/browser.ts';
import { HEADBREAKER, serveHeadbreaker } from './jigsaw/headbreaker.ts';
import { twelveMegapixelJpegs } from './photos.ts';
import { cli, inScratchFolder, runIn, timeInTurns } from './processes.ts';
import { type BenchOptions, type Figure, mean, median, percentile } from './report.ts';
import { withBrowser, withServer } from './running.ts';

const FRAME_MS = 1000 / 60;
const DRAG_FRAMES = 120;
const LOADS = 3;

const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;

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
  const { sliding, jigsaw, cut } = await timeInTurns(
    {
      sliding: cli('make', photo),
      jigsaw: cli('make', photo, '--kind', 'jigsaw', '--pieces', '400'),
      cut: cli('cut', join(library, 'puzzles/400.puz'), '--out', 'out'),
    },
    5,
  );
  return [
    {
      what: '`make`, 400 pieces from 12 MP',
      measured: `${ms(jigsaw)}; sliding ${ms(sliding)} (${(jigsaw / sliding).toFixed(2)}x)`,
      target: { text: 'at most 2x', met: jigsaw <= 2 * sliding },
    },
    { what: '`cut`, 400 PNGs', measured: ms(cut), target: { text: 'at most 2 s', met: cut <= 2000 } },
  ];
}

function playerFigures(library: string): Promise<Figure[]> {
  return withServer('play', library, ({ url }) => {
    const urlOf = (count: number): string => `${url}#/play/${count}`;
    return withBrowser(async (browser) => [
      ...(await besideHeadbreaker(browser, urlOf(1000), library)),
      await dragScaling(browser, urlOf(100), urlOf(2000)),
      ...(await largest(browser, urlOf(5000))),
    ]);
  });
}

async function besideHeadbreaker(browser: Browser, url: string, library: string): Promise<Figure[]> {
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
    return [
      {
        what: '1,000 pieces, from opening the address to playable',
        measured: `${ms(median(loads.ours))}; ${HEADBREAKER} ${ms(median(loads.theirs))}`,
        target: { text: 'at most 1 s', met: median(loads.ours) <= 1000 },
      },
      {
        what: '1,000 pieces, work per frame of a drag',
        measured: `${ms(mean(ours.frames))}; ${HEADBREAKER} ${ms(mean(theirs.frames))}`,
      },
    ];
  } finally {
    await peer.stop();
  }
}

async function dragScaling(browser: Browser, fewUrl: string, manyUrl: string): Promise<Figure> {
  const few = (await withJigsaw(browser, fewUrl, (page) => dragWork(page, DRAG_FRAMES))).frames;
  const many = (await withJigsaw(browser, manyUrl, (page) => dragWork(page, DRAG_FRAMES))).frames;
  const [ratio, p95] = [mean(many) / mean(few), percentile(many, 0.95)];
  return {
    what: '2,000 pieces, work per frame of a drag',
    measured: `${ms(mean(many))}, p95 ${ms(p95)}; 100 pieces ${ms(mean(few))} (${ratio.toFixed(2)}x)`,
    target: { text: 'at most 2x, and p95 within 16.7 ms', met: ratio <= 2 && p95 <= FRAME_MS },
  };
}

function largest(browser: Browser, url: string): Promise<Figure[]> {
  return withJigsaw(browser, url, async (page, loadTime) => {
    const { frames, drop } = await dragWork(page, DRAG_FRAMES);
    const view = await viewWork(page);
    await page.keyboard.press('f');
    await page.evaluate('probe.assemble(4000)');
    const group = await dragWork(page, DRAG_FRAMES / 2);
    const memory = await megabytesOf(browser);
    const [p95, total] = [percentile(frames, 0.95), memory.page + memory.graphics];
    return [
      {
        what: '5,000 pieces, work per frame of a drag',
        measured: `p95 ${ms(p95)}`,
        target: { text: 'within 16.7 ms', met: p95 <= FRAME_MS },
      },
      {
        what: '5,000 pieces, other work',
        measured: `playable in ${ms(loadTime)}; a drop with its save ${ms(drop)}; a frame of zoom or pan ${ms(median(view))}, p95 ${ms(percentile(view, 0.95))}`,
      },
      {
        what: '5,000 pieces, carrying a group of 4,000',
        measured: `lift ${ms(group.lift)}; a frame p95 ${ms(percentile(group.frames, 0.95))}; drop ${ms(group.drop)}`,
      },
      {
        what: '5,000 pieces, resident memory',
        measured: `${total.toFixed(0)} MB (page ${memory.page.toFixed(0)}, graphics process ${memory.graphics.toFixed(0)})`,
        target: { text: 'under 500 MB', met: total < 500 },
      },
    ];
  });
}
