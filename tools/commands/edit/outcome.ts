import { InputError } from '../../../schema/errors.ts';
import { factsOf, loadMaker } from '../../../schema/kinds/kinds.ts';
import { optionSchemasOf } from '../../../schema/make/option-schemas.ts';
import type { Result } from '../../../schema/make/recipe.ts';
import {
  asFlags,
  type Edit,
  LAYOUT_OPTIONS,
  type MakeAgain,
  ownList,
  revise,
  type Settings,
  settingsOf,
} from '../../../schema/make/revise.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import { listOf, printable } from '../../../schema/messages/wording.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { type Kind, type Puzzle, pictureOf } from '../../../schema/puz/puzzle.ts';
import type { Source } from '../../../schema/source.ts';
import type { SourceNote, StoredRecipe } from '../../library/made-files.ts';
import { nameOfFile } from '../../library/names.ts';
import type { ExistingFile } from '../../library/open.ts';
import { noteSource, recallSource } from '../../library/sources.ts';
import type { Plan } from '../../manifest/edit.ts';

/** The edit cannot be made until the picture or the list is given again. */
export class SourceNeededError extends InputError {}

/** An edited puzzle, in memory. */
export interface Outcome {
  puzzle: Puzzle;
  /** Its new images, if it was made again. */
  files?: Map<string, Uint8Array>;
  /** Whether those are its old images, and a sharp picture. */
  isRenewed?: boolean;
  warnings: Coded[];
  /** The options that change. */
  changed: string[];
  recipe?: StoredRecipe;
  /** For a built puzzle, what changes in the manifest. */
  manifest?: Plan;
}

/** Works out an edit, in which `name` and `kind` are given only if they change. It reads the source only if it must. */
export async function outcomeOf(old: ExistingFile, edit: Edit, makeAgain: MakeAgain): Promise<Outcome> {
  const { kind = old.puzzle.kind, name = puzzleName(nameOfFile(old.path)), changes } = edit;
  const maker = await loadMaker(old.puzzle.kind);
  const { options, asked, changed, revised } = await revise(old, maker, changes, kind);
  // Where the options leave the images as they are, a source that matches them changes nothing but the sharp picture.
  const renewable =
    revised && maker.editing.renew && old.reading.sound && !edit.name
      ? { puzzle: revised.puzzle, files: new Map([...old.images].map(([path, { bytes }]) => [path, bytes])) }
      : undefined;
  if (revised && !edit.source) {
    const { recipe } = old.record;
    const remembered = renewable && !pictureOf(old.puzzle) && recipe?.source;
    const source = remembered && recallSource(old.library, remembered);
    const made =
      source instanceof Object
        ? await attempt(makeAgain({ kind, name, source, options, old: renewable }))
        : undefined;
    const renewed = made?.isRenewed && { puzzle: made.puzzle, files: made.files, isRenewed: true };
    // Without a recipe, what the file does not show stays unknown until its pictures are made again.
    return { ...revised, ...renewed, changed, recipe: recipe && { ...recipe, options: asked } };
  }

  async function fromSource(source: Source): Promise<Outcome> {
    const note = noteSource(old.library, source);
    const cropIsInShares = edit.cropIsInShares && changes.crop !== undefined;
    const order = { kind, name, source, options, cropIsInShares, old: renewable };
    const { options: used, ...made } = await makeAgain(order);
    const remembered = Object.fromEntries(Object.entries(used).filter(([option]) => option in asked));
    const lost = made.isRenewed
      ? []
      : await warnOfSettings(old, kind, { ...options }, Object.keys(changes), note);
    return {
      ...made,
      warnings: [...made.warnings, ...lost],
      changed,
      recipe: { kind, options: remembered, source: note },
    };
  }

  try {
    return await fromSource(edit.source ?? rememberedSource(old, kind, changed));
  } catch (error) {
    const own = error instanceof SourceNeededError && ownList(old.puzzle, kind, { options, changed });
    if (!own) throw error;
    const made = await makeAgain({ kind, name, source: undefined, ...own });
    return { ...made, changed, recipe: { kind, options: asked, source: old.record.recipe?.source } };
  }
}

/** An edit that needs no source goes ahead even if that cannot be used. */
function attempt(making: Promise<Result>): Promise<Result | undefined> {
  return making.catch((error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error)));
}

function rememberedSource(old: ExistingFile, kind: Kind, changed: string[]): Source {
  const { recipe } = old.record;
  const type = factsOf(kind).source;
  let found: Source | string = 'no recipe is remembered for this puzzle';
  if (type !== factsOf(old.puzzle.kind).source) found = 'this puzzle was not made from one';
  else if (recipe?.source) found = recallSource(old.library, recipe.source);
  else if (recipe) found = 'this puzzle was made from an upload, a pipe or bytes, of which nothing is kept';
  if (typeof found !== 'string') return found;
  const flags = (kind === old.puzzle.kind ? changed : ['kind']).map((option) => `--${option}`);
  throw new SourceNeededError(
    'sourceNotKept',
    `${printable(nameOfFile(old.path))}: changing ${listOf(flags, 'and')} needs the ${type}, but ${found}. Give it with --source FILE, and the other settings are kept.`,
  );
}

/** What could not be carried over to the new pictures, or may not suit them. */
async function warnOfSettings(
  old: ExistingFile,
  kind: Kind,
  options: Settings,
  named: string[],
  note: SourceNote | undefined,
): Promise<Coded[]> {
  const maker = await loadMaker(old.puzzle.kind);
  const isOpen = (option: string): boolean => !(option in options || named.includes(option));
  const warnings: Coded[] = [];
  const unfit = Object.entries(settingsOf(old, maker)).filter(
    ([option]) => !optionSchemasOf(kind).has(option),
  );
  if (unfit.length > 0)
    warnings.push({
      code: 'settingsDropped',
      message: `Dropped what does not fit --kind ${kind}: ${asFlags(Object.fromEntries(unfit))}`,
    });

  const shown = maker.editing.shown(old);
  const unshown = maker.editing.sourceOptions.filter(
    (option) => !(option in shown) && !LAYOUT_OPTIONS.includes(option),
  );
  const before = old.record.recipe?.source;
  for (const option of unshown) {
    if (!old.record.recipe && kind === old.puzzle.kind && isOpen(option))
      warnings.push({
        code: 'defaultUsed',
        message: `A .puz file does not show its --${option}, so the default is used. Add it if it had another.`,
      });
    else if (options[option] instanceof Object && !named.includes(option) && before?.sha256 !== note?.sha256)
      warnings.push({
        code: 'settingKept',
        message: `It keeps ${asFlags({ [option]: options[option] })}, which may not suit this source. --clear ${option} drops it.`,
      });
  }
  return warnings;
}
