import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { factsOf, loadMaker } from '../../../schema/kinds/kinds.ts';
import type { Made, Recipe } from '../../../schema/make/maker.ts';
import { asFlags, droppedSettings } from '../../../schema/make/revise.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import { Library } from '../../library/library.ts';
import { puzPath } from '../../library/names.ts';
import { openExisting } from '../../library/open.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { isBuiltFile, MANIFEST } from '../../manifest/lock-file.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { isFolder, isPresent } from '../../system/files.ts';
import { checkOutsidePackage } from '../../system/write.ts';

const FILE_ENDING = /\.(puz|html?|zip)$/i;

export interface Destination {
  library: Library;
  force: boolean;

  warnings: Coded[];
}

/** Checks that `out` can be a library, and undoes a change to it that was cut short. */
export async function openDestination(out = '.', force = false): Promise<Destination> {
  if (isPresent(out) && statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(
      'notAFolder',
      `${out} is a file. --out takes the folder that is to hold puzzles/ and Images/.`,
    );
  }
  if (FILE_ENDING.test(out) && !isFolder(out)) {
    throw new UsageError(
      'badOutput',
      `--out takes a folder, not a file such as ${out}. --name names the puzzle, and "export" then packs it as a gift or a zip.`,
    );
  }
  checkOutsidePackage(out);
  const library = new Library(out);
  await library.recover();
  const advice = `This starts a second library inside the folder "puzzles". To add to the first, use --out ${typedPath(dirname(library.root))}`;
  return {
    library,
    force,

    warnings: isPuzzlesFolder(library.root) ? [{ code: 'outIsPuzzles', message: advice }] : [],
  };
}

/** Whether a folder is the `puzzles/` of a library, and not yet a library itself. */
function isPuzzlesFolder(folder: string): boolean {
  const isLibrary = (path: string): boolean =>
    isFolder(join(path, 'Images')) || isFolder(join(path, STATE_FOLDER));
  return basename(folder) === 'puzzles' && isLibrary(dirname(folder)) && !isLibrary(folder);
}

/** Warns of the settings that are lost when `made` replaces the puzzle of its name. */
export async function warnOfDropped(
  { library: { root: library, survey } }: Destination,
  recipe: Recipe,
  made: Made,
): Promise<Coded[]> {
  const file = join(library, puzPath(recipe.name));
  if (isBuiltFile(library, puzPath(recipe.name))) {
    return [
      {
        code: 'isBuilt',
        message: `${recipe.name} is built from ${MANIFEST}, so the next build undoes this. To change it for good, use: ${commandLine('edit', typedPath(file))}`,
      },
    ];
  }
  const old = await openExisting(file, survey.tree).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!old) return [];
  const { kind } = old.puzzle;
  const next = { puzzle: made.puzzle, images: new Map(), asked: recipe.options };
  const dropped = asFlags(droppedSettings(old, await loadMaker(kind), next, await loadMaker(recipe.kind)));
  const was = kind === recipe.kind ? '' : `, which was another kind (${factsOf(kind).label})`;
  if (dropped === '' && was === '') return [];
  return [
    {
      code: 'settingsDropped',
      message: `--force dropped ${dropped || 'the settings'} of the old ${recipe.name}${was}. To change some settings and keep the rest, use: ${commandLine('edit', typedPath(file))}`,
    },
  ];
}
