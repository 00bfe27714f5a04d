import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { factsOf, loadMaker } from '../../../schema/kinds/kinds.ts';
import type { Made, Recipe } from '../../../schema/make/maker.ts';
import { asFlags, droppedSettings } from '../../../schema/make/revise.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import { puzPath } from '../../library/names.ts';
import { openExisting } from '../../library/open.ts';
import { isBuiltFile, MANIFEST } from '../../manifest/lock-file.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import type { Destination } from './destination.ts';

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
