import { InputError } from '../../../schema/errors.ts';
import { loadMaker } from '../../../schema/kinds/kinds.ts';
import type { Edit } from '../../../schema/make/revise.ts';
import { revise } from '../../../schema/make/revise.ts';
import { nameOfFile } from '../../library/names.ts';
import type { ExistingFile } from '../../library/open.ts';
import { builtRecipe, planEdit } from '../../manifest/edit.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import type { Outcome } from './outcome.ts';

/** A built puzzle's recipe is its entry in the manifest, so that is what changes, and the puzzle is built from it. */
export async function outcomeOfBuilt(
  old: ExistingFile,
  { name, kind, source, changes }: Edit,
): Promise<Outcome> {
  const { library, puzzle } = old;
  if (source && !source.path) {
    throw new InputError(
      'sourceOutsideLibrary',
      `This puzzle is built from ${MANIFEST}, so its source must be a file in the library. Put it there, and name it with "edit --source".`,
    );
  }
  const oldName = nameOfFile(old.path);
  const entry = await builtRecipe(library, oldName);
  const asked = entry.kind === puzzle.kind ? entry.options : undefined;
  const { changed } = await revise(
    { ...old, asked },
    await loadMaker(puzzle.kind),
    changes,
    kind ?? entry.kind,
  );
  const { made, ...manifest } = await planEdit(library, oldName, {
    name,
    kind,
    source: source?.path,
    options: changes,
  });
  return { ...made, changed, manifest };
}
