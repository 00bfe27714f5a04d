import { type Diagnostic, isError } from '../../schema/puz/diagnostic.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import { counted, printable } from '../../schema/text/wording.ts';
import { diskTree } from '../library/disk-tree.ts';
import { checkPuzzleFile } from '../library/open.ts';
import { suggestPuzzle } from '../library/target.ts';
import { review } from './review.ts';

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

/** Gives the lines to print. */
export type Formatter = (reports: readonly FileReport[]) => string[];

export async function reportOn(paths: readonly string[], isStrict: boolean): Promise<FileReport[]> {
  const tree = diskTree();
  const reports: FileReport[] = [];
  for (const path of paths) {
    const { sound, diagnostics, lines } = await checkPuzzleFile(path, tree, review);
    if (diagnostics[0]?.code === 'file-unreadable') diagnostics[0].message += suggestPuzzle(path);
    const isClean = diagnostics.length === 0;
    const valid = isStrict ? isClean : sound !== undefined;
    reports.push({ path, valid, puzzle: sound?.puzzle ?? null, diagnostics, lines: isClean ? [] : lines });
  }
  return reports;
}

/** Such as "Checked 3 files: 1 failed, with 2 errors and 1 warning." */
export function summarise(reports: readonly FileReport[]): string {
  const diagnostics = reports.flatMap((report) => report.diagnostics);
  const errors = diagnostics.filter(isError).length;
  const failed = reports.filter(({ valid }) => !valid).length;
  const verdict = failed > 0 ? `${failed} failed` : reports.length === 1 ? 'valid' : 'all valid';
  const counts = Object.entries({ error: errors, warning: diagnostics.length - errors })
    .filter(([, amount]) => amount > 0)
    .map(([noun, amount]) => counted(amount, noun));
  return `Checked ${counted(reports.length, 'file')}: ${verdict}${counts.length > 0 ? `, with ${counts.join(' and ')}` : ''}.`;
}

/**
 * Text that neither a terminal nor a CI runner acts on: beside control characters, GitHub and Azure obey
 * `##[` and `##vso[` anywhere in a line. The escapes are JSON's, so a line of JSON keeps its meaning.
 */
export function inert(text: string): string {
  return printable(text).replace(/(##(?:vso)?)\[/g, '$1\\u005b');
}

export function jsonLines(value: unknown): string[] {
  return JSON.stringify(value, null, 2).split('\n').map(inert);
}
