import { linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { twelveMegapixelJpegs } from './photos.ts';
import { cli, inScratchFolder, peakMegabytes, runIn, timeInTurns } from './processes.ts';
import { type BenchOptions, type Figure, ratio } from './report.ts';

const MODEL = 'model';
const ROUNDS = 3;

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const [photo = ''] = await twelveMegapixelJpegs(folder, photos);
    runIn(folder, cli('make', photo, '--name', MODEL));
    const commands = {
      hundred: cli('validate', '--strict', libraryOf(100, folder)),
      thousand: cli('validate', '--strict', libraryOf(1000, folder)),
    };
    const { hundred, thousand } = await timeInTurns(commands, ROUNDS);
    const megabytes = await peakMegabytes(commands.thousand);
    return [
      ratio('`validate`, 1,000 classic 4x4 puzzles', thousand, { name: '100 puzzles', time: hundred }, 12),
      {
        what: '`validate`, peak memory for 1,000 puzzles',
        measured: `${megabytes.toFixed(0)} MB`,
        target: { text: 'under 300 MB', met: megabytes < 300 },
      },
    ];
  });
}

/** Each puzzle has image files of its own. They are hard links to save disk, and each is read and checked anew. */
function libraryOf(count: number, folder: string): string {
  const library = join(folder, `library-${count}`);
  const text = readFileSync(join(folder, 'puzzles', `${MODEL}.puz`), 'utf8');
  const model = join(folder, 'Images', MODEL);
  mkdirSync(join(library, 'puzzles'), { recursive: true });
  for (let index = 0; index < count; index++) {
    const name = `puzzle-${index}`;
    const images = join(library, 'Images', name);
    mkdirSync(images, { recursive: true });
    for (const image of readdirSync(model))
      linkSync(join(model, image), join(images, image.replace(MODEL, name)));
    writeFileSync(join(library, 'puzzles', `${name}.puz`), text.replaceAll(MODEL, name));
  }
  return library;
}
