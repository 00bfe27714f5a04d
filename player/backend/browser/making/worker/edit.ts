import { inspectImage } from '../../../../../schema/images/inspect.ts';
import { loadMaker } from '../../../../../schema/kinds/kinds.ts';
import type { Existing, Platform } from '../../../../../schema/make/maker.ts';
import { runRecipe } from '../../../../../schema/make/recipe.ts';
import { revise, type Settings, settingsOf } from '../../../../../schema/make/revise.ts';
import type { Checked, Edit, Kept } from '../tasks.ts';
import { check } from './make.ts';
import { fileSource } from './platform.ts';

export async function settingsOfKept(kept: Kept): Promise<Settings> {
  return settingsOf(asExisting(kept), await loadMaker(kept.puzzle.kind));
}

export async function editPuzzle(
  { old, changes, source, isSourceNew }: Edit,
  platform: Platform,
): Promise<Checked> {
  const { kind, name } = old.puzzle;
  const { options, asked, revised } = await revise(asExisting(old), await loadMaker(kind), changes);
  const made =
    revised && !isSourceNew
      ? { ...revised, files: new Map([...old.images].map(([path, { bytes }]) => [path, bytes])) }
      : await runRecipe(
          { kind, name, source: source && (await fileSource(source)), options, cropIsInShares: true },
          platform,
        );
  return { ...(await check(made, platform)), asked };
}

function asExisting({ puzzle, asked, images }: Kept): Existing {
  const sizes = [...images].flatMap(([path, { bytes }]) => {
    const facts = inspectImage(bytes);
    return 'code' in facts ? [] : [[path, facts] as const];
  });
  return { puzzle, asked, images: new Map(sizes) };
}
