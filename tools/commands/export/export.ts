import { extname } from 'node:path';
import { UsageError } from '../../../schema/errors.ts';
import { EXCHANGE_EXTENSIONS, factsOf } from '../../../schema/kinds/kinds.ts';
import { listOf, quote } from '../../../schema/messages/wording.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { SITE_URL, siteUrlOf } from '../../manifest/about.ts';
import { letGitTake } from '../../manifest/git.ts';
import { checkArgument, checkOptions, WORK_OPTIONS, type WorkOptions } from '../../system/calls.ts';
import { isFolder } from '../../system/files.ts';
import { checkOutput, writeOutput } from '../../system/output.ts';
import { asInputError } from '../../system/system-error.ts';
import { checkOutsidePackage } from '../../system/write.ts';
import { findPuzzles } from '../targets.ts';
import { choosePuzzles } from './choose.ts';
import { checkLimits, exportGift, exportScorm, exportStaticSite, exportZip } from './pack.ts';
import { writeStaticSite } from './write-static-site.ts';

export interface Exported {
  /** `exchange` is a file for other programs, such as an .ipuz. */
  format: 'gift' | 'zip' | 'scorm' | 'exchange' | 'static-site';
  /** How many puzzles it holds. */
  count: number;
  bytes: number;
  /** The absolute paths of other programs' .puz files, which a folder or a pattern held. */
  passedOver: string[];
}

export interface ExportOptions extends WorkOptions {
  out: string;
  /** Adds Make a puzzle to a static site, which then needs no puzzles of its own. */
  maker?: boolean;
  /** Makes the zip a SCORM 1.2 package, which reports grades to a learning system. */
  scorm?: boolean;
  /** Replace files that puzzle-tools did not write. */
  force?: boolean;
  /** Where a static site will be, or the site on which an iPhone is to open a gift. It takes the place of the manifest's `url`. */
  url?: string;
}

/** Packs libraries and .puz files. The ending of `out` chooses a gift (.html), a zip or a static site (a folder). */
export async function exportPuzzles(targets: readonly string[], options: ExportOptions): Promise<Exported> {
  checkArgument('targets', targets, options?.maker ? 'a list of paths' : 'a list of one or more paths');
  checkOptions(options, {
    out: 'a path',
    maker: 'true or false',
    scorm: 'true or false',
    force: 'true or false',
    url: 'a string',
    ...WORK_OPTIONS,
  });
  const { out, maker = false, force, signal } = options;
  checkArgument('out', out, 'a path');
  if (options.scorm && !/\.zip$/i.test(out))
    throw new UsageError(
      'badOutput',
      '--scorm writes a zip, so --out must end in .zip, such as --out lesson.zip.',
    );
  const format = options.scorm ? 'scorm' : formatOf(out);
  if (maker && format !== 'static-site') {
    throw new UsageError(
      'badOutput',
      '--maker writes a static site, so --out must be a folder, such as --out site.',
    );
  }
  const url = options.url === undefined ? undefined : readUrl(options.url, format);
  checkOutsidePackage(out);
  if (format !== 'static-site') await checkOutput(out, force);
  const { groups, passedOver } = await findPuzzles(targets, { allowEmpty: maker });
  if (format !== 'static-site' && format !== 'exchange')
    await checkLimits([...new Set(groups.flat())], format, signal);
  const puzzles = await choosePuzzles(groups, options);
  try {
    const packed = await {
      'static-site': () => exportStaticSite(puzzles, { maker, url }),
      exchange: () => exportExchange(puzzles, extname(out).toLowerCase()),
      zip: () => exportZip(puzzles),
      scorm: () => exportScorm(puzzles),
      gift: () => exportGift(puzzles, url ? { url, isMaker: false } : undefined),
    }[format]();
    signal?.throwIfAborted();
    const count = puzzles.length;
    if (!(packed instanceof Map))
      return { format, count, passedOver, bytes: await writeOutput(out, packed, force) };
    await writeStaticSite(out, packed, force);
    await letGitTake(out, [...packed.keys()]);
    return {
      format,
      count,
      passedOver,
      bytes: [...packed.values()].reduce((sum, { length }) => sum + length, 0),
    };
  } catch (error) {
    throw asInputError(`Cannot export to ${out}`, error);
  }
}

async function exportExchange(chosen: { puzzle: Puzzle }[], extension: string): Promise<Uint8Array> {
  const [{ puzzle } = {}, ...others] = chosen;
  if (!puzzle || others.length > 0)
    throw new UsageError(
      'onePuzzleOnly',
      `A file that ends in ${extension} holds one puzzle. Name only one.`,
    );
  const { label, exports } = factsOf(puzzle.kind);
  if (exports?.extension !== extension)
    throw new UsageError(
      'badOutput',
      `${quote(puzzle.name)} is ${label}, which cannot be written as ${extension}. Export it to a .html or a .zip file.`,
    );
  return Buffer.from(await exports.write(puzzle));
}

function readUrl(typed: string, format: Exported['format']): string {
  if (format !== 'static-site' && format !== 'gift')
    throw new UsageError(
      'badOutput',
      '--url is the address of a site, so --out must be a folder or a .html file.',
    );
  const url = siteUrlOf(typed);
  if (url) return url;
  throw new UsageError('badOption', `--url must be ${SITE_URL}, not ${quote(typed)}.`);
}

function formatOf(out: string): Exported['format'] {
  const extension = /[\\/]$/.test(out) ? '' : extname(out).toLowerCase();
  if (extension === '.html' || extension === '.htm') return 'gift';
  if (extension === '.zip') return 'zip';
  if (EXCHANGE_EXTENSIONS.includes(extension)) return 'exchange';
  if (extension === '' || isFolder(out)) return 'static-site';
  throw new UsageError(
    'badOutput',
    `--out must be a folder, or a file that ends in ${listOf(['.html', '.zip', ...EXCHANGE_EXTENSIONS], 'or')}. For a folder called ${out}, end the name with a slash.`,
  );
}
