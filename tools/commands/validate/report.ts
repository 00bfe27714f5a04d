import { type Diagnostic, isError } from '../../../schema/puz/diagnostic.ts';
import type { FileTree } from '../../../schema/puz/paths/file-tree.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { checkPuzzleFile } from '../../library/open.ts';
import { forEachWithProgress, type WorkOptions } from '../../system/calls.ts';
import { isManifest } from '../targets.ts';
import { review } from './review.ts';
import { findTargets } from './targets.ts';

export interface FileReport {
  path: string;
  /** Whether the file passes this run, which under `--strict` a warning prevents. */
  valid: boolean;
  /** Null for a file with errors, and for a manifest. */
  puzzle: Puzzle | null;
  diagnostics: Diagnostic[];
  /** Only under `fix`: whether the file was rewritten. The rest of the report is of the file as it now is. */
  fixed?: boolean;
  /** The file's text, kept only when there is something to point at. */
  lines: readonly string[];
}

/** What `validate` returns, and prints as JSON. */
export interface Validation {
  files: Omit<FileReport, 'lines'>[];
  /** Other programs' .puz files, which a folder or a pattern held. Absent if there are none. */
  passedOver?: string[];
}

export interface ValidateOptions extends WorkOptions {
  /** A warning fails its file. */
  strict?: boolean;
  /** A folder or glob with no puzzles is no fault. */
  allowEmpty?: boolean;
  /** Mends the warnings that have one safe answer. */
  fix?: boolean;
}

/** Checks every file that can be found. `failures` says which targets could not be, and which files could not be fixed. */
export async function checkTargets(
  targets: readonly string[],
  options: ValidateOptions,
): Promise<{ reports: FileReport[]; failures: string[]; passedOver: string[] }> {
  const { files, failures, named } = await findTargets(targets, options.allowEmpty);
  const tree = diskTree();
  const check = (path: string): Promise<FileReport> => checkFile(path, tree, options.strict);
  const reports: FileReport[] = [];
  const passedOver: string[] = [];
  await forEachWithProgress(files, options, async (path) => {
    const report = await check(path);
    if (report.diagnostics[0]?.code === 'other-format' && !named.has(path)) passedOver.push(path);
    else reports.push(report);
  });
  if (!options.fix) return { reports, failures, passedOver };

  const fixes = await (await import('./fix.ts')).fixFiles(
    reports.filter(({ path }) => !isManifest(path)),
    options.signal,
  );
  for (const [index, before] of reports.entries()) {
    const fixed = fixes.fixed.has(before.path);
    const report = fixed ? await check(before.path) : before;
    const remark = fixes.remarks.get(report.path);
    const warning = report.diagnostics.find(({ code }) => code === 'classic-layout');
    if (remark && warning) warning.message += ` ${remark}`;
    reports[index] = { ...report, fixed };
  }
  return { reports, failures: [...failures, ...fixes.failures], passedOver };
}

async function checkFile(path: string, tree: FileTree, strict = false): Promise<FileReport> {
  if (isManifest(path)) {
    const { diagnostics, lines } = await (await import('../../manifest/read.ts')).readManifest(path);
    const valid = strict ? diagnostics.length === 0 : !diagnostics.some(isError);
    return { path, valid, puzzle: null, diagnostics, lines };
  }
  const { sound, diagnostics, lines } = await checkPuzzleFile(path, tree, review);
  const isClean = diagnostics.length === 0;
  const valid = strict ? isClean : sound !== undefined;
  return { path, valid, puzzle: sound?.puzzle ?? null, diagnostics, lines: isClean ? [] : lines };
}

export function validationOf(reports: readonly FileReport[], passedOver: string[]): Validation {
  return {
    files: reports.map(({ lines: _, ...file }) => file),
    ...(passedOver.length > 0 && { passedOver }),
  };
}
