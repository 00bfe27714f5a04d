import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { version } from '../../../package.json' with { type: 'json' };
import { InputError, UsageError } from '../../../schema/errors.ts';
import { quote } from '../../../schema/messages/wording.ts';
import { Library } from '../../library/library.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import { pathFrom } from '../../manifest/sources.ts';
import { packagePath } from '../../package-path.ts';
import { checkArgument, checkOptions } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { isFolder, isPresent } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { checkOutsidePackage, writeWhole } from '../../system/write.ts';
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
  warnings: string[];
}

const TOOL_FOLDER = '.github/puzzle-tools';
const TARBALL = `${TOOL_FOLDER}/puzzle-tools-${version}.tgz`;
const SCHEMA = `${TOOL_FOLDER}/manifest.schema.json`;

const GITIGNORE = `# Scores, the owner's secret and what else is only for this computer
${STATE_FOLDER}/
5001_puzzle.err

node_modules/
.DS_Store
Thumbs.db
`;

/** Turns a folder of pictures and word lists into a project that builds, checks and publishes itself. */
export async function init(folder = '.', options: InitOptions = {}): Promise<InitResult> {
  checkArgument('folder', folder, 'a path');
  checkOptions(options, { calendar: 'a string', signal: 'an AbortSignal' });
  const { calendar, signal } = options;
  if (calendar !== undefined && !(await import('../../manifest/settings.ts')).isDay(calendar))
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

  const library = resolve(folder);
  await new Library(library).recover();
  const root = repositoryOf(library);
  const warnings: string[] = [];
  async function manifest(): Promise<string> {
    const { startManifest } = await import('./start-manifest.ts');
    const schema = pathFrom(library)(join(root, SCHEMA));
    const started = await startManifest(library, { schema, calendar, signal });
    warnings.push(...started.warnings);
    return started.text;
  }
  const wanted = new Map<string, () => string | Uint8Array | Promise<string | Uint8Array>>([
    [join(library, MANIFEST), manifest],
    [join(library, '.gitignore'), () => GITIGNORE],
    [join(root, TARBALL), async () => (await import('./pack-self.ts')).packSelf()],
    // The usual .gitignore of a Node project ignores tarballs.
    [join(root, TOOL_FOLDER, '.gitignore'), () => '!*.tgz\n'],
    [join(root, SCHEMA), () => readFileSync(packagePath('schema/manifest.schema.json'))],
    [join(root, '.github/workflows/puzzles.yml'), () => workflow(TARBALL, pathFrom(root)(library) || '.')],
  ]);

  const kept = [...wanted.keys()].filter(isPresent);
  if (calendar !== undefined && kept.includes(join(library, MANIFEST)))
    throw new InputError(
      'manifestExists',
      `${typedPath(join(library, MANIFEST))} exists. Add "opens" to its entries, or move it away.`,
    );
  const files = new Map<string, string | Uint8Array>();
  for (const [file, content] of wanted) if (!kept.includes(file)) files.set(file, await content());
  signal?.throwIfAborted();
  // Each file arrives whole, so running again finishes what was cut short.
  for (const [file, content] of files) {
    await writeWhole(file, content).catch((error: unknown) => {
      throw asInputError(`Cannot write ${typedPath(file)}`, error);
    });
  }
  return { written: [...files.keys()], kept, warnings };
}

/** GitHub runs only the workflows at a repository's root. A repository of a whole home folder is not meant. */
function repositoryOf(library: string): string {
  for (let folder = library; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    if (isPresent(join(folder, '.git'))) return folder;
  }
  return library;
}
