import type { Fault } from '../../../schema/diagnostic.ts';
import { type Diagnostic, isError } from '../../../schema/diagnostic.ts';
import { InputError } from '../../../schema/errors.ts';
import { RESTORE } from '../../../schema/images/inspect.ts';
import type { ImageFormat } from '../../../schema/images/sniff.ts';
import { loadMaker } from '../../../schema/kinds/kinds.ts';
import { quote } from '../../../schema/messages/wording.ts';
import { fieldsOf } from '../../../schema/puz/fields.ts';
import type { SoundPuzzle } from '../../../schema/puz/load-images.ts';
import type { FileTree } from '../../../schema/puz/paths/file-tree.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { checkPuzzleFile } from '../../library/open.ts';
import { platform } from '../../picture/platform.ts';
import {
  checkArgument,
  checkOptions,
  forEachWithProgress,
  WORK_OPTIONS,
  type WorkOptions,
} from '../../system/calls.ts';
import { isManifest } from '../targets.ts';
import { findTargets } from './targets.ts';

/**
 * Checks .puz files, folders and globs, less what those that start with `!` match. A file's faults are in the
 * result. A target that matches nothing, or a folder that cannot be searched, rejects with an InputError.
 */
export async function validate(
  targets: readonly string[] = ['.'],
  options: ValidateOptions = {},
): Promise<Validation> {
  checkArgument('targets', targets, 'a list of one or more paths');
  checkOptions(options, {
    strict: 'true or false',
    allowEmpty: 'true or false',
    fix: 'true or false',
    ...WORK_OPTIONS,
  });
  const { reports, failures, passedOver } = await checkTargets(targets, options);
  if (failures.length > 0) throw new InputError('badTarget', failures.join('\n'));
  return validationOf(reports, passedOver);
}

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

/** The reader has already followed every code of a GIF, and any bytes are a BMP's pixels. */
const NEED_NO_DECODING: readonly ImageFormat[] = ['GIF', 'BMP'];

/** What `validate` checks beyond the reader that it shares with the player. */
export async function review(sound: SoundPuzzle): Promise<Fault[]> {
  const maker = await loadMaker(sound.puzzle.kind);
  return [...(await undecodableImages(sound)), ...((await maker.review?.(sound.puzzle, platform)) ?? [])];
}

async function undecodableImages({ puzzle, images }: SoundPuzzle): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { key, index, path } of imageUses(puzzle)) {
    const image = images.get(path);
    if (!image || NEED_NO_DECODING.includes(image.format)) continue;
    if (await (await import('../../picture/pixels.ts')).decodes(image.bytes)) continue;
    faults.push({ key, index, code: 'image-broken', message: `${quote(path)} is damaged. ${RESTORE}` });
  }
  return faults;
}

function imageUses(puzzle: Puzzle): { key: string; index?: number; path: string }[] {
  const fields = fieldsOf(puzzle.kind);
  return Object.entries(puzzle).flatMap(([key, value]) => {
    if (fields.get(key) === 'tiles') return (value as string[]).map((path, index) => ({ key, index, path }));
    return fields.get(key) === 'path' ? [{ key, path: String(value) }] : [];
  });
}
