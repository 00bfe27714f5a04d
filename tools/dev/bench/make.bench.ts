import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { cutOut } from '../../../schema/images/pixels.ts';
import { renderSquare } from '../../../schema/make/crop.ts';
import { pictures } from '../../picture/pictures.ts';
import { toPixels } from '../../picture/pixels.ts';
import { fileSource } from '../../system/file-source.ts';
import { findPhotos, twelveMegapixelJpegs } from './photos.ts';
import {
  type Command,
  cli,
  decodeOnly,
  inScratchFolder,
  peakMegabytes,
  runIn,
  timeInTurns,
} from './processes.ts';
import { type BenchOptions, type Figure, mean, ratio } from './report.ts';

const [GRID, TILE] = [4, 98];
const BOARD = `${GRID * TILE}x${GRID * TILE}`;
const SHARP = '1200x1200';
const PEER = 'GraphicsMagick';
/** GraphicsMagick is faster on one thread at this size. */
const PEER_ENV = { OMP_NUM_THREADS: '1' };

const make = (source: string): Command => cli('make', source, '--size', String(TILE));

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const jpegs = await twelveMegapixelJpegs(folder, photos);
    const twenty = repeatInto(join(folder, '20'), jpegs, 20);
    const twoHundred = repeatInto(join(folder, '200'), jpegs, 200);
    const hasPeer = spawnSync('gm', ['version']).status === 0;
    const noPeer = {
      what: 'Time beside GraphicsMagick',
      measured: 'not measured: install it with `apt install graphicsmagick` or `brew install graphicsmagick`',
    };
    return [
      ...(hasPeer ? [...(await timeOne(jpegs)), await timeTwenty(twenty)] : [noPeer]),
      await timeReplacing(),
      ...(await measureMemory(jpegs[0] as string, twenty, twoHundred)),

      await measureQuality(photos ? await findPhotos(photos) : jpegs, photos !== undefined),
    ];
  });
}

function repeatInto(folder: string, jpegs: string[], count: number): string {
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    linkSync(jpegs[index % jpegs.length] as string, join(folder, `${index}.jpg`));
  }
  return folder;
}

/** A `gm batch` script: one process and one size-hinted decode for the sharp picture, the tiles and the thumbnail. */
function peerScript(jpeg: string, name: string): string {
  return `convert -size ${SHARP} "${jpeg}" -auto-orient -resize ${SHARP}^ -gravity center -extent ${SHARP} +profile * mpr:sharp
convert mpr:sharp -quality 85 -sampling-factor 2x2 ${name}-board.jpg
convert mpr:sharp -resize ${BOARD} mpr:board
convert mpr:board -crop ${TILE}x${TILE} +repage +adjoin ${name}-%d.gif
convert mpr:board -resize 100x100 ${name}-thumbnail.gif
`;
}

async function timeOne(jpegs: string[]): Promise<Figure[]> {
  const times: Record<'ours' | 'peer' | 'floor', number>[] = [];
  for (const jpeg of jpegs) {
    const peer = {
      program: 'gm',
      args: ['batch', '-stop-on-error', 'on'],
      input: peerScript(jpeg, 'tile'),
      env: PEER_ENV,
    };
    const commands = { ours: make(jpeg), peer, floor: decodeOnly(jpeg) };
    times.push(await timeInTurns(commands, Math.max(3, Math.ceil(15 / jpegs.length))));
  }
  const meanOf = (key: 'ours' | 'peer' | 'floor'): number => mean(times.map((time) => time[key]));
  const peer = { name: PEER, time: meanOf('peer') };
  return [
    ratio('One 12-megapixel photo', meanOf('ours'), peer, 1.25),
    ratio('Only loading sharp and decoding it', meanOf('floor'), peer),
  ];
}

function timeTwenty(folder: string): Promise<Figure> {
  return inScratchFolder(async (scripts) => {
    const paths = readdirSync(folder).map((name) => {
      writeFileSync(join(scripts, name), peerScript(join(folder, name), name));
      return join(scripts, name);
    });
    const args = ['-0', '-P2', '-n1', 'gm', 'batch', '-stop-on-error', 'on'];
    const xargs = { program: 'xargs', args, input: paths.join('\0'), env: PEER_ENV };
    const { ours, peer } = await timeInTurns({ ours: make(folder), peer: xargs }, 5);
    return ratio('20 photos in one call', ours, { name: `${PEER} under xargs`, time: peer }, 0.5);
  });
}

/** The pictures are tiny, so that the library's share of the work shows. */
function timeReplacing(): Promise<Figure> {
  return inScratchFolder(async (folder) => {
    const jpeg = join(folder, 'small.jpg');
    const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
    await sharp({ create: { width: 200, height: 200, channels: 3, background: 'grey', noise } }).toFile(jpeg);
    function replace(count: number): Command {
      const sources = repeatInto(join(folder, `sources-${count}`), [jpeg], count);
      return cli('make', sources, '--grid', '2', '--force', '--out', join(folder, `library-${count}`));
    }
    // The first round, which is not timed, fills the libraries.
    const { few, many } = await timeInTurns({ few: replace(200), many: replace(2000) }, 1);
    return ratio('Replacing 2,000 puzzles with `--force`', many, { name: '200 puzzles', time: few }, 12);
  });
}

async function measureMemory(jpeg: string, twenty: string, twoHundred: string): Promise<Figure[]> {
  const one = await peakMegabytes(make(jpeg));
  const few = await peakMegabytes(make(twenty));
  const many = await peakMegabytes(make(twoHundred));
  return [
    {
      what: 'Peak memory, 20 photos',
      measured: `${few.toFixed(0)} MB; one photo ${one.toFixed(0)} MB`,
      target: { text: 'under 200 MB', met: few < 200 },
    },
    {
      what: 'Peak memory, 200 photos',
      measured: `${many.toFixed(0)} MB; 20 photos ${few.toFixed(0)} MB`,
      target: { text: 'flat (at most 1.25x that of 20)', met: many <= few * 1.25 },
    },
  ];
}

async function measureQuality(photos: string[], areReal: boolean): Promise<Figure> {
  const scores: number[] = [];
  for (const photo of photos) scores.push(await psnrOfTiles(photo));
  const score = mean(scores);
  return {
    what: `Tile quality on ${areReal ? `${photos.length} photographs` : 'a made-up picture'}`,
    measured: `mean PSNR ${score.toFixed(1)} dB; worst picture ${Math.min(...scores).toFixed(1)} dB`,
    target: areReal ? { text: 'at least 42 dB', met: score >= 42 } : undefined,
  };
}

/** The GIFs that the CLI writes, read by libvips, against the same tiles before they got a palette. */
function psnrOfTiles(path: string): Promise<number> {
  return inScratchFolder(async (folder) => {
    runIn(folder, cli('make', path, '--size', String(TILE), '--name', 'photo'));
    const board = await renderSquare(
      await pictures.open(fileSource(path, path)),
      'centre',
      GRID * TILE,
      pictures,
    );
    let error = 0;
    for (let cell = 0; cell < GRID ** 2; cell++) {
      const region = {
        left: (cell % GRID) * TILE,
        top: Math.floor(cell / GRID) * TILE,
        width: TILE,
        height: TILE,
      };
      const { data } = await toPixels(sharp(join(folder, `Images/photo/${GRID ** 2 - cell}.gif`)));
      error += cutOut(board, region).data.reduce(
        (sum, value, at) => sum + (value - (data[at] as number)) ** 2,
        0,
      );
    }
    return 10 * Math.log10((255 ** 2 * board.data.length) / error);
  });
}
