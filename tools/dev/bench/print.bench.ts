import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../package-path.ts';
import { twelveMegapixelJpegs } from './photos.ts';
import { type Command, cli, inScratchFolder, peakMegabytes, runIn, timeInTurns } from './processes.ts';
import { type BenchOptions, type Figure, ratio } from './report.ts';

/** The samples that a book repeats. Nothing is shared between two puzzles, so each costs what a new one would. */
const MIX = [
  ...Array(4).fill('garden-crossword'),
  ...Array(3).fill('animal-search'),
  'space-words',
  'life-jigsaw',
  'picos',
];

export async function run({ photos }: BenchOptions): Promise<Figure[]> {
  return [...(await measureJigsaw(photos)), ...(await measureBooks())];
}

function measureBooks(): Promise<Figure[]> {
  return inScratchFolder(async (folder) => {
    const [few, many] = [bookOf(40, folder), bookOf(400, folder)];
    const times = await timeInTurns({ few, many }, 3);
    const megabytes = await peakMegabytes(many);
    return [
      ratio(
        'A book of 400 puzzles, a fifth of them pictures',
        times.many,
        { name: 'of 40', time: times.few },
        12,
      ),
      {
        what: 'Its peak memory',
        measured: `${megabytes.toFixed(0)} MB`,
        target: { text: 'under 500 MB', met: megabytes < 500 },
      },
    ];
  });
}

function bookOf(count: number, folder: string): Command {
  const library = join(folder, String(count));
  cpSync(packagePath('Images'), join(library, 'Images'), { recursive: true });
  mkdirSync(join(library, 'puzzles'));
  for (let index = 0; index < count; index++) {
    const sample = readFileSync(packagePath(`puzzles/${MIX[index % MIX.length]}.puz`), 'utf8');
    writeFileSync(
      join(library, `puzzles/p${index}.puz`),
      sample.replace(/^title:.*/m, `title: Puzzle ${index}`),
    );
  }
  return cli('print', library, '--out', 'book.pdf', '--book', '--paper', '6x9in');
}

function measureJigsaw(photos: string | undefined): Promise<Figure[]> {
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
