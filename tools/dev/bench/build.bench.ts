import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { twelveMegapixelJpegs } from './photos.ts';
import { type Command, cli, inScratchFolder, peakIn, REPORT_PEAK, runIn } from './processes.ts';
import { type BenchOptions, type Figure, median, ratio, timed } from './report.ts';

const [FEW, MANY] = [200, 2000];
const ROUNDS = 3;
const SMALL_WIDTH = 480;

interface Cost {
  time: number;
  megabytes: number;
}

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const jpegs = await twelveMegapixelJpegs(folder, photos);
    const small = join(folder, 'small.jpg');
    await sharp(jpegs[0]).resize(SMALL_WIDTH).toFile(small);

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const make = await inProject(jpegs, FEW, (library) => costOf(library, cli('make', 'photos')));
      rounds.push({ make, ...(await inProject(jpegs, FEW, buildTwice)) });
    }
    const make = median(rounds.map((costs) => costs.make.time));
    const full = median(rounds.map((costs) => costs.full.time));
    const idle = median(rounds.map((costs) => costs.idle.time));
    const few = await inProject([small], FEW, buildTwice);
    const many = await inProject([small], MANY, buildTwice);
    const growth = 1.2 * (MANY / FEW);
    const fewName = `${FEW} puzzles`;
    return [
      ratio(`A full \`build\` of ${FEW} photos`, full, { name: '`make`', time: make }, 1.1),
      ratio('The same with nothing to do', idle, { name: 'a full one', time: full }, 0.1),
      ratio(
        `${FEW} small pictures with nothing to do`,
        few.idle.time,
        { name: 'a full one', time: few.full.time },
        0.1,
      ),
      ratio(
        `A full \`build\` of ${MANY} small pictures`,
        many.full.time,
        { name: fewName, time: few.full.time },
        growth,
      ),
      ratio('The same with nothing to do', many.idle.time, { name: fewName, time: few.idle.time }, growth),
      {
        what: `Peak memory of a full \`build\`, ${FEW} and ${MANY} puzzles`,
        measured: `${few.full.megabytes.toFixed(0)} and ${many.full.megabytes.toFixed(0)} MB`,
        target: { text: `at most ${growth}×`, met: many.full.megabytes <= growth * few.full.megabytes },
      },
    ];
  });
}

/** The manifest has an entry for each photo, which is the slowest kind to read. */
function inProject<T>(jpegs: string[], count: number, work: (library: string) => Promise<T>): Promise<T> {
  return inScratchFolder((library) => {
    mkdirSync(join(library, 'photos'));
    const sources = Array.from({ length: count }, (_, index) => `photos/${index}.jpg`);
    for (const [index, source] of sources.entries())
      linkSync(jpegs[index % jpegs.length] as string, join(library, source));
    const entries = sources.map((source) => `  - { source: ${source} }\n`);
    writeFileSync(join(library, 'puzzles.yaml'), `puzzles:\n${entries.join('')}`);
    return work(library);
  });
}

async function buildTwice(library: string): Promise<{ full: Cost; idle: Cost }> {
  return { full: await costOf(library, cli('build')), idle: await costOf(library, cli('build')) };
}

async function costOf(library: string, command: Command): Promise<Cost> {
  const [stderr, time] = await timed(() =>
    runIn(library, { ...command, args: ['--import', REPORT_PEAK, ...command.args] }),
  );
  return { time, megabytes: peakIn(stderr) };
}
