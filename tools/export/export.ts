import { extname } from 'node:path';
import { UsageError } from '../../schema/errors.ts';
import { writeWhole } from '../library/staging.ts';
import { checkOutsidePackage } from '../library/writable.ts';
import { checkArgument, checkOptions, WORK_OPTIONS, type WorkOptions } from '../system/calls.ts';
import { isFolder } from '../system/files.ts';
import { asInputError } from '../system/system-error.ts';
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

/** Packs libraries and .puz files. The ending of `out` chooses a gift (.html), a zip or a static site (a folder). */
export async function exportPuzzles(
  targets: readonly string[],
  options: WorkOptions & { out: string },
): Promise<Exported> {
  checkArgument('targets', targets, 'a list of one or more paths');
  checkOptions(options, { out: 'a path', ...WORK_OPTIONS });
  const { out, signal } = options;
  checkArgument('out', out, 'a path');
  const format = formatOf(out);
  checkOutsidePackage(out);
  const groups = await findFiles(targets);
  if (format !== 'static-site') await checkLimits([...new Set(groups.flat())], format, signal);
  const puzzles = await choosePuzzles(groups, options);
  try {
    const packed = await { gift: exportGift, zip: exportZip, 'static-site': exportStaticSite }[format](
      puzzles,
    );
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
    `--out must be a folder, a .html file or a .zip file. For a folder called ${out}, end the name with a slash.`,
  );
}
