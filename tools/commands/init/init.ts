import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { version } from '../../../package.json' with { type: 'json' };
import { isError } from '../../../schema/diagnostic.ts';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { counted, printable, quote } from '../../../schema/messages/wording.ts';
import { Library } from '../../library/library.ts';
import { holds } from '../../library/made-files.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { withPlaces } from '../../manifest/build.ts';
import { ignoreOriginals, repositoryOf } from '../../manifest/git.ts';
import { byName, lockFor, lockPathOf, MANIFEST, readLock, writeLock } from '../../manifest/lock-file.ts';
import { GITIGNORE } from '../../manifest/originals.ts';
import { readManifest } from '../../manifest/read.ts';
import { isDay } from '../../manifest/settings.ts';
import { pathFrom } from '../../manifest/sources.ts';
import { packagePath } from '../../package-path.ts';
import { checkArgument, checkOptions } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { isFolder, isPresent } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { type Content, checkOutsidePackage, writeWhole } from '../../system/write.ts';
import { packSelf } from './pack-self.ts';
import { startManifest } from './start-manifest.ts';
import { workflow } from './workflow.ts';

export interface InitOptions {
  /** A day, as YYYY-MM-DD. The first puzzle opens then, and another on each day after. */
  calendar?: string;
  signal?: AbortSignal;
}

export interface InitResult {
  /** Absolute paths, like `kept`. */
  written: string[];
  /** The files that were there already, and are untouched. */
  kept: string[];
  /** The sources that a new manifest lists, from its folder. */
  taken: string[];
  warnings: string[];
}

const TOOL_FOLDER = '.github/puzzle-tools';
const TARBALL = `${TOOL_FOLDER}/puzzle-tools-${version}.tgz`;
const SCHEMA = `${TOOL_FOLDER}/manifest.schema.json`;

const WORKFLOW = '.github/workflows/puzzles.yml';
/** In the state folder. */
const TRACKED = 'tracked-originals.txt';

/** Turns a folder of pictures and word lists into a project that builds, checks and publishes itself. */
export async function init(folder = '.', options: InitOptions = {}): Promise<InitResult> {
  checkArgument('folder', folder, 'a path');
  checkOptions(options, { calendar: 'a string', signal: 'an AbortSignal' });
  const { calendar, signal } = options;
  if (calendar !== undefined && !isDay(calendar))
    throw new UsageError(
      'badOption',
      `--calendar takes its first day as YYYY-MM-DD, such as 2026-12-01, not ${quote(calendar)}.`,
    );
  if (!isFolder(folder))
    throw new InputError(
      'notAFolder',
      `${folder} is not a folder. Name the one that holds your pictures and word lists.`,
    );
  checkOutsidePackage(folder);

  const library = new Library(folder);
  await library.recover();
  const manifest = join(library.root, MANIFEST);
  if (calendar !== undefined && isPresent(manifest))
    throw new InputError(
      'manifestExists',
      `${typedPath(manifest)} exists. Add "opens" to its entries, or move it away.`,
    );
  // GitHub runs only the workflows at a repository's root.
  const root = repositoryOf(library.root) ?? library.root;
  const schema = pathFrom(library.root)(join(root, SCHEMA));
  const started = isPresent(manifest)
    ? undefined
    : await startManifest(library.root, { schema, calendar, signal });
  const ours = new Map<string, Content>([
    [join(root, TARBALL), await packSelf()],
    [join(root, SCHEMA), readFileSync(packagePath('schema/manifest.schema.json'))],
  ]);

  const theirs = new Map<string, Content>([
    // The usual .gitignore of a Node project ignores tarballs.
    [join(root, TOOL_FOLDER, GITIGNORE), '!*.tgz\n'],
    [join(root, WORKFLOW), workflow(TARBALL, pathFrom(root)(library.root) || '.')],
  ]);
  signal?.throwIfAborted();

  const result: InitResult = {
    written: [],
    kept: [],
    taken: started?.taken ?? [],
    warnings: started?.warnings ?? [],
  };
  /** Each file arrives whole, so running again finishes what was cut short. */
  async function write(file: string, change: () => Promise<unknown> | false): Promise<void> {
    const isWritten = await Promise.resolve(change()).catch((error: unknown) => {
      throw asInputError(`Cannot write ${typedPath(file)}`, error);
    });
    result[isWritten === false ? 'kept' : 'written'].push(file);
  }
  await write(manifest, () => started !== undefined && writeWhole(manifest, started.text));
  await write(join(library.root, GITIGNORE), () => keepOriginalsOut(library, result.warnings));
  // An earlier release cannot build without the originals.
  for (const [file, content] of ours)
    await write(file, () => !holds(file, Buffer.from(content)) && writeWhole(file, content));
  for (const [file, content] of theirs)
    await write(file, () => !isPresent(file) && writeWhole(file, content));
  const kept = readFileSync(join(root, WORKFLOW), 'utf8');
  if (!kept.includes(TARBALL) || !kept.includes('--url'))
    result.warnings.push(
      `${typedPath(join(root, WORKFLOW))} is not of this release. To renew it, delete it and run init again.`,
    );
  return result;
}

/** Resolves to whether .gitignore has changed. */
async function keepOriginalsOut(library: Library, warnings: string[]): Promise<boolean> {
  const path = join(library.root, MANIFEST);
  const manifest = await readManifest(path);
  const errors = withPlaces(typedPath(path), manifest.diagnostics.filter(isError));
  warnings.push(...errors);
  // A clone needs the lock file to say where each puzzle came from, which that of an earlier release does not.
  if (errors.length === 0 && isPresent(lockPathOf(path)))
    await library.transact((transaction) =>
      writeLock(transaction, path, lockFor(manifest, byName(readLock(path).puzzles))),
    );
  const { isChanged, warnings: held } = await ignoreOriginals(library, manifest);
  warnings.push(...held, ...(await warnOfTracked(library)));
  return isChanged;
}

/** A .gitignore does nothing to the files that git has already. */
async function warnOfTracked(library: Library): Promise<string[]> {
  if (!repositoryOf(library.root)) return [];
  const command = [
    '-c',
    'core.fsmonitor=false',
    'ls-files',
    '-z',
    '--cached',
    '--ignored',
    '--exclude-standard',
  ];
  const { stdout } = await promisify(execFile)('git', command, {
    cwd: library.root,
    maxBuffer: Infinity,
  }).catch(() => ({ stdout: '' }));
  const paths = stdout.split('\0').filter((path) => /^[^\n]+$/.test(path));
  if (paths.length === 0) return [];
  const list = `${STATE_FOLDER}/${TRACKED}`;
  await library.transact((transaction) => transaction.write(list, `${paths.join('\n')}\n`));
  return [
    `Git already has ${counted(paths.length, 'file')} that it now ignores, such as ${printable(paths[0] ?? '')}. Look over the list in ${list}. Then, in the collection's folder, take them out of git and keep them on your disk: git --literal-pathspecs rm --cached --pathspec-from-file=${list}`,
    'Earlier commits still hold those files. If the repository is public, delete it and start a new one.',
  ];
}
