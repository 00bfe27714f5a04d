import { extname } from 'node:path';
import { UsageError } from '../../../schema/errors.ts';
import { checkArgument, checkOptions, WORK_OPTIONS, type WorkOptions } from '../../system/calls.ts';
import { isFolder } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { checkOutsidePackage, writeWhole } from '../../system/write.ts';
import { choosePuzzles, findFiles } from './choose.ts';
import { checkLimits } from './limits.ts';
import { exportGift, exportStaticSite, exportZip } from './pack.ts';
import { writeStaticSite } from './write-static-site.ts';

export interface Exported {
  format: 'gift' | 'zip' | 'static-site';
  /** How many puzzles it holds. */
  count: number;
  bytes: number;
}

export interface ExportOptions extends WorkOptions {
  out: string;
  /** Adds Make a puzzle to a static site, which then needs no puzzles of its own. */
  maker?: boolean;
}

/** Packs libraries and .puz files. The ending of `out` chooses a gift (.html), a zip or a static site (a folder). */
export async function exportPuzzles(targets: readonly string[], options: ExportOptions): Promise<Exported> {
  checkArgument('targets', targets, options?.maker ? 'a list of paths' : 'a list of one or more paths');
  checkOptions(options, { out: 'a path', maker: 'true or false', ...WORK_OPTIONS });
  const { out, maker = false, signal } = options;
  checkArgument('out', out, 'a path');
  const format = formatOf(out);
  if (maker && format !== 'static-site') {
    throw new UsageError(
      'badOutput',
      '--maker writes a static site, so --out must be a folder, such as --out site.',
    );
  }
  checkOutsidePackage(out);
  const groups = await findFiles(targets, maker);
  if (format !== 'static-site') await checkLimits([...new Set(groups.flat())], format, signal);
  const puzzles = await choosePuzzles(groups, options);
  try {
    const packed = await (format === 'static-site'
      ? exportStaticSite(puzzles, { maker })
      : { gift: exportGift, zip: exportZip }[format](puzzles));
    signal?.throwIfAborted();
    await (packed instanceof Map ? writeStaticSite(out, packed) : writeWhole(out, packed));
    const files = packed instanceof Map ? [...packed.values()] : [packed];
    return { format, count: puzzles.length, bytes: files.reduce((sum, { length }) => sum + length, 0) };
  } catch (error) {
    throw asInputError(`Cannot export to ${out}`, error);
  }
}

function formatOf(out: string): Exported['format'] {
  const extension = /[\\/]$/.test(out) ? '' : extname(out).toLowerCase();
  if (extension === '.html' || extension === '.htm') return 'gift';
  if (extension === '.zip') return 'zip';
  if (extension === '' || isFolder(out)) return 'static-site';
  throw new UsageError(
    'badOutput',
    `--out must be a folder, a .html file or a .zip file. For a folder called ${out}, end the name with a slash.`,
  );
}
