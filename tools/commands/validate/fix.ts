import {
  accessSync,
  chmodSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { type Diagnostic, isError } from '../../../schema/diagnostic.ts';
import { listOf, quote } from '../../../schema/messages/wording.ts';
import { FIXABLE, type Fix, fixPuz } from '../../../schema/puz/fix.ts';
import { diskTree, toTreePath } from '../../library/disk-tree.ts';
import { forEachWithProgress } from '../../system/calls.ts';
import { explainSystemError } from '../../system/system-error.ts';
import { checkOutsidePackage, withStaging } from '../../system/write.ts';

interface Checked {
  path: string;
  diagnostics: Diagnostic[];
}

export interface Fixes {
  /** The paths of the files that were rewritten. */
  fixed: Set<string>;
  /** By path, a sentence on the comments that a file keeps although its layout has no place for them. */
  remarks: Map<string, string>;
  failures: string[];
}

const LINES_NAMED = 5;

/** Rewrites the files whose warnings can be mended, each whole or not at all. */
export async function fixFiles(checked: readonly Checked[], signal?: AbortSignal): Promise<Fixes> {
  const fixes: Fixes = { fixed: new Set(), remarks: new Map(), failures: [] };
  const tree = diskTree();
  const byFolder = new Map<string, Map<string, Fix>>();
  await forEachWithProgress(checked.filter(isFixable), { signal }, async ({ path }) => {
    const fix = await fixPuz(toTreePath(path), tree);
    if (fix?.commentLines.length) fixes.remarks.set(path, remarkOn(fix.commentLines));
    if (!fix?.after) return;
    checkOutsidePackage(path);
    const folder = dirname(realpathSync(path));
    byFolder.set(folder, (byFolder.get(folder) ?? new Map()).set(path, fix));
  });
  signal?.throwIfAborted();

  function fail(path: string, error: unknown): void {
    const explanation = explainSystemError(error);
    if (!explanation) throw error;
    fixes.failures.push(`${quote(path)} cannot be fixed: ${explanation}`);
    fixes.remarks.delete(path);
  }
  for (const [folder, files] of byFolder) {
    await withStaging(folder, (staging) => {
      for (const [path, fix] of files) {
        try {
          if (replace(realpathSync(path), fix, join(staging, 'file'))) fixes.fixed.add(path);
          else fixes.failures.push(`${quote(path)} changed while it was being fixed. Run this again.`);
        } catch (error) {
          fail(path, error);
        }
      }
    }).catch((error: unknown) => {
      for (const path of files.keys()) if (!fixes.fixed.has(path)) fail(path, error);
    });
  }
  return fixes;
}

function isFixable({ diagnostics }: Checked): boolean {
  return !diagnostics.some(isError) && diagnostics.some(({ code }) => FIXABLE.includes(code));
}

/** False if someone has saved the file since it was read. */
function replace(file: string, { before, after = before }: Fix, staged: string): boolean {
  // A rename would replace a read-only file too.
  accessSync(file, constants.W_OK);
  writeFileSync(staged, after, { flush: true });
  chmodSync(staged, statSync(file).mode);
  if (!readFileSync(file).equals(before)) return false;
  renameSync(staged, file);
  return true;
}

function remarkOn(lines: number[]): string {
  const named = lines.length > LINES_NAMED ? [...lines.slice(0, LINES_NAMED), 'more'] : lines;
  const which = lines.length === 1 ? 'the comment on line' : 'the comments on lines';
  return `--fix left ${which} ${listOf(named, 'and')}, for which this layout has no place. Delete comments, or add "kind: slider".`;
}
