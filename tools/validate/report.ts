import type { Diagnostic } from '../../schema/puz/diagnostic.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import { diskTree } from '../library/disk-tree.ts';
import { checkPuzzleFile } from '../library/open.ts';
import { suggestPuzzle } from '../library/target.ts';
import { forEachWithProgress, type WorkOptions } from '../system/calls.ts';
import { review } from './review.ts';
import { findTargets } from './targets.ts';

export interface FileReport {
  path: string;
  /** Whether the file passes this run, which under `--strict` a warning prevents. */
  valid: boolean;
  /** Null for a file with errors. */
  puzzle: Puzzle | null;
  diagnostics: Diagnostic[];
  /** The file's text, kept only when there is something to point at. */
  lines: readonly string[];
}

/** What `validate` returns, and prints as JSON. */
export interface Validation {
  files: Omit<FileReport, 'lines'>[];
}

export interface ValidateOptions extends WorkOptions {
  /** A warning fails its file. */
  strict?: boolean;
  /** A folder or glob with no puzzles is no fault. */
  allowEmpty?: boolean;
}

/** Checks every file that can be found. `failures` says which targets could not be. */
export async function checkTargets(
  targets: readonly string[],
  options: ValidateOptions,
): Promise<{ reports: FileReport[]; failures: string[] }> {
  const { files, failures } = await findTargets(targets, options.allowEmpty);
  const tree = diskTree();
  const reports: FileReport[] = [];
  await forEachWithProgress(files, options, async (path) => {
    const { sound, diagnostics, lines } = await checkPuzzleFile(path, tree, review);
    if (diagnostics[0]?.code === 'file-unreadable') diagnostics[0].message += suggestPuzzle(path);
    const isClean = diagnostics.length === 0;
    const valid = options.strict ? isClean : sound !== undefined;
    reports.push({ path, valid, puzzle: sound?.puzzle ?? null, diagnostics, lines: isClean ? [] : lines });
  });
  return { reports, failures };
}

export function validationOf(reports: readonly FileReport[]): Validation {
  return { files: reports.map(({ lines: _, ...file }) => file) };
}
