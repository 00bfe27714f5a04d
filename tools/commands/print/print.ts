import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { listOf, quote } from '../../../schema/messages/wording.ts';
import {
  type KindPrintOptions,
  PRINT_CHOICES,
  printOptionsFor,
  readPrintOptions,
} from '../../../schema/print/options.ts';
import { PAPERS, paperFor, readWidth } from '../../../schema/print/paper.ts';
import type { Brand, Printed, PrintJob, PrintSettings } from '../../../schema/print/printer.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { type LibraryPuzzle, openPuzzleFile } from '../../library/open.ts';
import { type Collection, pathIn, readCollection } from '../../manifest/collection.ts';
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
import { platform } from '../make/platform.ts';
import { findPuzzles } from '../targets.ts';

export interface PrintOptions extends WorkOptions, KindPrintOptions {
  /** A .pdf file, or an .svg file for a laser cutter. */
  out: string;
  /** The default follows the locale. */
  paper?: 'a4' | 'a3' | 'letter';
  /** Of a finished picture, with its unit, such as "300mm" or "12in". The default fits one page. */
  width?: string;
  /** Replace a file that puzzle-tools did not write. */
  force?: boolean;
}

export interface PrintResult {
  /** In the order of their pages. A summary gives the finished size, a piece's size and the dots an inch. */
  puzzles: { path: string; summary: string; warnings: string[] }[];
  pages: number;
  /** The absolute paths of other programs' .puz files, which a folder or a pattern held. */
  passedOver: string[];
}

type Settings = PrintSettings & { options: KindPrintOptions };
type Output = Omit<PrintResult, 'passedOver'> & { content: Uint8Array | string };

/** Writes puzzles as one PDF, or one jigsaw as an SVG for a laser cutter. */
export async function print(targets: readonly string[], options: PrintOptions): Promise<PrintResult> {
  checkArgument('targets', targets, 'a list of one or more paths');
  checkOptions(options, {
    out: 'a path',
    paper: 'a string',
    width: 'a string',
    force: 'true or false',
    ...Object.fromEntries(
      [...PRINT_CHOICES].map(([name, choices]) => [name, choices.length > 0 ? 'a string' : 'true or false']),
    ),
    ...WORK_OPTIONS,
  });
  const { out, force, signal } = options;
  checkArgument('out', out, 'a path');
  const draw = { '.pdf': drawPdf, '.svg': drawSvg }[extname(out).toLowerCase()];
  if (!draw)
    throw new UsageError('badOutput', '--out must end in .pdf for paper, or in .svg for a laser cutter.');
  const settings = readSettings(options);
  checkOutsidePackage(out);
  await checkOutput(out, force);
  const { groups, passedOver } = await findPuzzles(targets);
  const tree = diskTree();
  const chosen: LibraryPuzzle[] = [];
  for (const file of new Set(groups.flat())) chosen.push(await openPuzzleFile(file, tree));
  const { content, ...result } = await draw(chosen, settings, options);
  signal?.throwIfAborted();
  await writeOutput(out, content, force).catch((error: unknown) => {
    throw asInputError(`Cannot write to ${out}`, error);
  });
  return { ...result, passedOver };
}

function readSettings({ paper = paperFor(locale()), width, ...others }: PrintOptions): Settings {
  if (!Object.hasOwn(PAPERS, paper))
    throw new UsageError(
      'badOption',
      `--paper must be ${listOf(Object.keys(PAPERS), 'or')}, not ${quote(paper)}.`,
    );
  return {
    paper,
    width: width === undefined ? undefined : readWidth(width),
    options: readPrintOptions(others),
  };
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
  const booklet = await (await import('../../../schema/print/pdf.ts')).startBooklet(platform.readAsset);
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
  const { bytes, pages } = await booklet.finish();
  return { puzzles, pages, content: bytes };
}

/** Gives a puzzle its collection's title and logo, reading each library's once. */
function brandReader(): (puzzle: LibraryPuzzle) => Promise<Brand | undefined> {
  const known = new Map<string, { collection: Collection; brand?: Brand }>();
  return async ({ library, file }) => {
    const own = known.get(library) ?? { collection: await readCollection(library) };
    known.set(library, own);
    if (!own.collection.placeOf(pathIn(library, file))) return undefined;
    const { title, theme } = own.collection.about;
    own.brand ??= {
      title,
      logo: theme && (await (await import('../../picture/branding.ts')).readLogo(library, theme))?.picture,
    };
    return own.brand;
  };
}

async function drawSvg([opened, ...others]: LibraryPuzzle[], settings: Settings): Promise<Output> {
  if (!opened || others.length > 0)
    throw new UsageError(
      'onePuzzleOnly',
      'A laser file holds one puzzle. Name only one, or print to a .pdf file.',
    );
  const { label, loadPrinter } = factsOf(opened.puzzle.kind);
  const { laserFile } = (await loadPrinter?.()) ?? {};
  if (!laserFile)
    throw new InputError(
      'noLaserFile',
      `${typedPath(opened.file)} is ${label}, which has no laser file. Print it to a .pdf file.`,
    );
  const { svg, ...printed } = await laserFile(jobFor(opened, settings));
  return { puzzles: [{ path: opened.file, ...inEnglish(printed) }], pages: 1, content: svg };
}

function inEnglish({ summary, warnings }: Printed): { summary: string; warnings: string[] } {
  return { summary: summary.message, warnings: warnings.map(({ message }) => message) };
}

function jobFor({ puzzle, id, library }: LibraryPuzzle, settings: Settings): PrintJob {
  const options = printOptionsFor(puzzle.kind, settings.options);
  return { ...settings, options, puzzle, id, platform, readImage: (path) => readFile(join(library, path)) };
}
