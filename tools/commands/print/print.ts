import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError, UsageError } from '../../../schema/errors.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import {
  type KindPrintOptions,
  PRINT_CHOICES,
  type PrintChoices,
  printOptionsFor,
  readPrintOptions,
  readSettings,
} from '../../../schema/print/options.ts';
import { paperFor } from '../../../schema/print/paper.ts';
import type { Brand, Printed, PrintJob, PrintSettings } from '../../../schema/print/printer.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { type LibraryPuzzle, openPuzzleFile } from '../../library/open.ts';
import { type Collection, pathIn, readCollection } from '../../manifest/collection.ts';
import { platform } from '../../picture/platform.ts';
import {
  checkArgument,
  checkOptions,
  forEachWithProgress,
  WORK_OPTIONS,
  type WorkOptions,
} from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { checkOutput, writeOutput } from '../../system/output.ts';
import { asInputError } from '../../system/system-error.ts';
import { checkOutsidePackage } from '../../system/write.ts';
import { findPuzzles } from '../targets.ts';

export interface PrintOptions extends WorkOptions, PrintChoices, KindPrintOptions {
  /** A .pdf file, or an .svg file of one puzzle. */
  out: string;
  /** Replace a file that puzzle-tools did not write. */
  force?: boolean;
}

export interface PrintResult {
  /** In the order of their pages. A summary gives the finished size, a piece's size and the dots an inch. */
  puzzles: { path: string; summary: string; warnings: string[] }[];
  pages: number;
  /** How to print or cut it, in sentences. */
  advice: string[];
  /** The absolute paths of other programs' .puz files, which a folder or a pattern held. */
  passedOver: string[];
}

type Settings = PrintSettings & { options: KindPrintOptions };
type Output = Omit<PrintResult, 'passedOver'> & { content: Uint8Array | string };

/** Writes puzzles as one PDF, or one as an SVG: a jigsaw for a laser cutter, a word puzzle for layout. */
export async function print(targets: readonly string[], options: PrintOptions): Promise<PrintResult> {
  checkArgument('targets', targets, 'a list of one or more paths');
  checkOptions(options, {
    out: 'a path',
    paper: 'a string',
    width: 'a string',
    answers: 'a string',
    copies: 'a number',
    book: 'true or false',
    title: 'a string',
    author: 'a string',
    force: 'true or false',
    ...Object.fromEntries(
      [...PRINT_CHOICES].map(([name, choices]) => [name, choices.length > 0 ? 'a string' : 'true or false']),
    ),
    ...WORK_OPTIONS,
  });
  const { out, force, signal, paper = paperFor(locale()) } = options;
  checkArgument('out', out, 'a path');
  const format = extname(out).toLowerCase().slice(1);
  if (format !== 'pdf' && format !== 'svg')
    throw new UsageError(
      'badOutput',
      '--out must end in .pdf for paper, or in .svg for a laser cutter or a layout program.',
    );
  const settings = { ...readSettings({ ...options, paper }, format), options: readPrintOptions(options) };
  checkOutsidePackage(out);
  await checkOutput(out, force);
  const { groups, passedOver } = await findPuzzles(targets);
  const tree = diskTree();
  const chosen: LibraryPuzzle[] = [];
  for (const file of new Set(groups.flat())) chosen.push(await openPuzzleFile(file, tree));
  const { content, ...result } = await (format === 'pdf' ? drawPdf : drawSvg)(chosen, settings, options);
  signal?.throwIfAborted();
  await writeOutput(out, content, force).catch((error: unknown) => {
    throw asInputError(`Cannot write to ${out}`, error);
  });
  return { ...result, passedOver };
}

/** Intl knows nothing of LC_PAPER, and calls the plain C locale American. */
function locale(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  return (
    LC_ALL ||
    LC_PAPER ||
    LANG ||
    (process.platform === 'linux' ? 'C' : Intl.DateTimeFormat().resolvedOptions().locale)
  );
}

async function drawPdf(chosen: LibraryPuzzle[], settings: Settings, options: WorkOptions): Promise<Output> {
  const { startBooklet } = await import('../../../schema/print/booklet.ts');
  const booklet = await startBooklet(settings, platform.readAsset, async () => {
    await setImmediate();
    options.signal?.throwIfAborted();
  });
  const puzzles: PrintResult['puzzles'] = [];
  const refusals: string[] = [];
  const brandOf = brandReader();
  await forEachWithProgress(chosen, options, async (opened) => {
    const job = { ...jobFor(opened, settings), brand: await brandOf(opened) };
    const printed = await booklet.add(job).then(inEnglish, (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      refusals.push(`${typedPath(opened.file)}: ${error.message}`);
      return { summary: 'left out', warnings: [error.message] };
    });
    puzzles.push({ path: opened.file, ...printed });
  });
  if (refusals.length === chosen.length) throw new InputError('nothingToPrint', refusals.join('\n'));
  const { bytes, pages, advice } = await booklet.finish();
  return { puzzles, pages, advice: advice.map(english), content: bytes };
}

/** Gives a puzzle its collection's title, author and logo, reading each library's once. */
function brandReader(): (puzzle: LibraryPuzzle) => Promise<Brand | undefined> {
  const known = new Map<string, { collection: Collection; brand?: Brand }>();
  return async ({ library, file }) => {
    const own = known.get(library) ?? { collection: await readCollection(library) };
    known.set(library, own);
    if (!own.collection.placeOf(pathIn(library, file))) return undefined;
    const { title, author, theme } = own.collection.about;
    own.brand ??= {
      title,
      author,
      logo: theme && (await (await import('../../picture/branding.ts')).readLogo(library, theme))?.picture,
    };
    return own.brand;
  };
}

async function drawSvg([opened, ...others]: LibraryPuzzle[], settings: Settings): Promise<Output> {
  if (!opened || others.length > 0)
    throw new UsageError('onePuzzleOnly', 'An SVG holds one puzzle. Name only one, or print to a .pdf file.');
  const { printSvg } = await import('../../../schema/print/booklet.ts');
  const { svg, advice, ...printed } = await printSvg(jobFor(opened, settings)).catch((error: unknown) => {
    throw error instanceof InputError
      ? new InputError(error.code, `${typedPath(opened.file)}: ${error.message}`)
      : error;
  });
  return {
    puzzles: [{ path: opened.file, ...inEnglish(printed) }],
    pages: 1,
    advice: advice.map(english),
    content: svg,
  };
}

function english({ message }: Coded): string {
  return message;
}

function inEnglish({ summary, warnings }: Printed): { summary: string; warnings: string[] } {
  return { summary: summary.message, warnings: warnings.map(english) };
}

function jobFor({ puzzle, id, library }: LibraryPuzzle, settings: Settings): PrintJob {
  const options = printOptionsFor(puzzle.kind, settings.options);
  return { ...settings, options, puzzle, id, platform, readImage: (path) => readFile(join(library, path)) };
}
