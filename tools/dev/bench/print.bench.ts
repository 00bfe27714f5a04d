import { statSync } from 'node:fs';
import { join } from 'node:path';
import { twelveMegapixelJpegs } from './photos.ts';
import { cli, inScratchFolder, runIn, timeInTurns } from './processes.ts';
import { type BenchOptions, type Figure, ratio } from './report.ts';

export function run({ photos }: BenchOptions): Promise<Figure[]> {
  return inScratchFolder(async (library) => {
    const [photo = ''] = await twelveMegapixelJpegs(library, photos);
    runIn(library, cli('make', photo, '--kind', 'jigsaw', '--pieces', '1000', '--name', 'a'));
    const puzzle = join(library, 'puzzles/a.puz');
    const print = cli('print', puzzle, '--out', 'a.pdf');
    const times = await timeInTurns({ print, cut: cli('cut', puzzle, '--out', 'out') }, 5);
    runIn(library, print);
    const [pdf = 0, picture = 0] = ['a.pdf', 'Images/a/picture.jpg'].map(
      (file) => statSync(join(library, file)).size / 1e6,
    );
    return [
      ratio('A PDF of 1,000 pieces', times.print, { name: '`cut`', time: times.cut }, 0.5),
      {
        what: 'Its size',
        measured: `${pdf.toFixed(2)} MB; the picture ${picture.toFixed(2)} MB`,
        target: { text: "at most 1.5× the picture's plus 1 MB", met: pdf <= 1.5 * picture + 1 },
      },
    ];
  });
}
