import { join } from 'node:path';
import { InputError, UsageError } from '../../schema/errors.ts';
import { factsOf, loadMaker } from '../../schema/kinds/kinds.ts';
import type { Made, Recipe } from '../../schema/make/maker.ts';
import { optionSchemasOf } from '../../schema/make/option-schemas.ts';
import { bytesSource, type Source } from '../../schema/make/pictures.ts';
import { asFlags, type Revision, revise, type Settings, settingsOf } from '../../schema/make/revise.ts';
import { puzzleName } from '../../schema/paths/puzzle-name.ts';
import { identify } from '../../schema/puz/identity.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { listOf, printable } from '../../schema/text/wording.ts';
import { type ExistingFile, openExisting } from '../library/existing.ts';
import { findPuzzle } from '../library/locate.ts';
import type { SourceNote } from '../library/made-files.ts';
import { nameOfFile } from '../library/names.ts';
import { noteSource, recallSource } from '../make/remembered-source.ts';
import { checkArgument, checkOptions } from '../system/calls.ts';
import { typedPath } from '../system/command-line.ts';
import { sha256 } from '../system/sha256.ts';
import { asInputError } from '../system/system-error.ts';
import type { EditedPuzzle, EditOptions } from './options.ts';
import { writeEdit } from './write.ts';

export interface Edit {
  /** As typed. */
  name?: string;
  kind?: Kind;
  source?: Source;
  /** Options as people type them. Null clears one. */
  changes: Settings;
}

/** Runs a kind's maker. A server does that in another process. */
export type MakeAgain = (recipe: Recipe) => Promise<Made>;

/** The edit cannot be made until the picture or the list is given again. */
export class SourceNeededError extends InputError {}

const NEW_LEADERBOARD =
  'This is another game now, so it starts a new leaderboard, and saved games do not carry over. The old scores return if you change it back.';

/** Changes what is named and keeps the rest, whole or not at all. `puzzle` is a path, or a name in the library. */
export async function edit(puzzle: string, options: EditOptions): Promise<EditedPuzzle> {
  checkArgument('puzzle', puzzle, 'a path');
  checkArgument('options', options, 'an object');
  const { name, kind, source: given, out = '.', signal, ...changes } = options;
  checkOptions({ name, out, signal }, { name: 'a string', out: 'a path', signal: 'an AbortSignal' });
  if (given !== undefined && typeof given !== 'string' && !(given instanceof Uint8Array))
    throw new UsageError('"source" must be a path or a Uint8Array.');
  if (name?.trim() === '') throw new UsageError('"name" cannot be empty.');
  signal?.throwIfAborted();

  const file = await findPuzzle(puzzle, out);
  const source = given === undefined ? undefined : await sourceOf(given, kind, file);
  async function makeAgain(recipe: Recipe): Promise<Made> {
    const { platform } = await import('../make/platform.ts');
    const made = await (await loadMaker(recipe.kind)).make(recipe, platform);
    signal?.throwIfAborted();
    return made;
  }
  return editFile(file, { name, kind, source, changes }, makeAgain).catch((error: unknown) => {
    throw asInputError(`Cannot change ${typedPath(file)}`, error);
  });
}

async function sourceOf(given: string | Uint8Array, kind: Kind | undefined, file: string): Promise<Source> {
  if (typeof given !== 'string') return bytesSource(given, nameOfFile(file));
  const { namedSource } = await import('../make/sources.ts');
  return namedSource(given, kind ?? (await openExisting(file)).puzzle.kind);
}

export async function editFile(file: string, wanted: Edit, makeAgain: MakeAgain): Promise<EditedPuzzle> {
  const old = await openExisting(file);
  const { library, puzzle } = old;
  const kind = wanted.kind ?? puzzle.kind;
  const revision = await revise(old, await loadMaker(puzzle.kind), wanted.changes, kind);
  const oldName = nameOfFile(file);
  const newName = wanted.name === undefined ? oldName : puzzleName(wanted.name.replace(/\.puz$/i, ''));
  const name = newName === oldName || wanted.name === oldName ? undefined : newName;
  const changed = [
    ...(name ? ['name'] : []),
    ...(kind === puzzle.kind ? [] : ['kind']),
    ...(wanted.source ? ['source'] : []),
    ...revision.changed,
  ];
  if (changed.length === 0) return { path: file, puzzle, warnings: [], changed, newLeaderboard: false };

  const { made, note, warnings } =
    revision.revised && !wanted.source
      ? { made: undefined, note: old.record.recipe?.source, warnings: revision.revised.warnings }
      : await remake(old, { ...wanted, kind, name: name ?? puzzleName(oldName) }, revision, makeAgain);
  const written = await writeEdit(old, {
    name,
    puzzle: made?.puzzle ?? revision.revised?.puzzle ?? puzzle,
    files: made?.files,
    // What a file does not show stays unknown until its pictures are made again.
    recipe: made || old.record.recipe ? { kind, options: revision.asked, source: note } : undefined,
  });
  // Someone else changed the file meanwhile, so this edit is made again on top of theirs.
  if (!written) return editFile(file, wanted, makeAgain);

  const newLeaderboard = startsNewLeaderboard(old, written.puzzle, made);
  const becameExtended = puzzle.version === undefined && written.puzzle.version !== undefined;
  return {
    path: join(library, written.path),
    puzzle: written.puzzle,
    warnings: [
      ...warnings,
      ...(written.setAside
        ? [`Replaced files that make had not written are kept in ${typedPath(written.setAside)}.`]
        : []),
      ...(becameExtended
        ? ['It is an extended puzzle now, which the original Python game cannot read.']
        : []),
      ...(made || old.reading.sound
        ? []
        : ['Some of its images are missing or broken. "validate" names them.']),
      ...(newLeaderboard ? [NEW_LEADERBOARD] : []),
    ],
    changed,
    newLeaderboard,
  };
}

async function remake(
  old: ExistingFile,
  { kind, name, changes, source: given }: Edit & { kind: Kind; name: string },
  { options, changed }: Revision,
  makeAgain: MakeAgain,
): Promise<{ made: Made; note: SourceNote | undefined; warnings: string[] }> {
  const source = given ?? (await rememberedSource(old, kind, changed));
  const [made, note] = await Promise.all([
    makeAgain({ kind, name, source, options }),
    noteSource(old.library, source),
  ]);
  return {
    made,
    note,
    warnings: [
      ...made.warnings,
      ...(await warnOfSettings(old, kind, { ...options }, Object.keys(changes), note)),
    ],
  };
}

async function rememberedSource(old: ExistingFile, kind: Kind, changed: string[]): Promise<Source> {
  const { recipe } = old.record;
  const type = factsOf(kind).source;
  let found: Source | string = 'no recipe is remembered for this puzzle';
  if (type !== factsOf(old.puzzle.kind).source) found = 'this puzzle was not made from one';
  else if (recipe?.source) found = await recallSource(old.library, recipe.source);
  else if (recipe) found = 'this puzzle was made from an upload, a pipe or bytes, of which nothing is kept';
  if (typeof found !== 'string') return found;
  const flags = (kind === old.puzzle.kind ? changed : ['kind']).map((option) => `--${option}`);
  throw new SourceNeededError(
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
): Promise<string[]> {
  const maker = await loadMaker(old.puzzle.kind);
  const isOpen = (option: string): boolean => !(option in options || named.includes(option));
  const warnings: string[] = [];
  const unfit = Object.entries(settingsOf(old, maker)).filter(
    ([option]) => !optionSchemasOf(kind).has(option),
  );
  if (unfit.length > 0)
    warnings.push(`Dropped what does not fit --kind ${kind}: ${asFlags(Object.fromEntries(unfit))}`);

  const shown = maker.editing.shown(old);
  const unshown = maker.editing.sourceOptions.filter((option) => !(option in shown));
  const before = old.record.recipe?.source;
  for (const option of unshown) {
    if (!old.record.recipe && kind === old.puzzle.kind && isOpen(option))
      warnings.push(
        `A .puz file does not show its --${option}, so the default is used. Add it if it had another.`,
      );
    else if (options[option] instanceof Object && !named.includes(option) && before?.sha256 !== note?.sha256)
      warnings.push(
        `It keeps ${asFlags({ [option]: options[option] })}, which may not suit this source. --clear ${option} drops it.`,
      );
  }
  return warnings;
}

function startsNewLeaderboard(
  { puzzle, images, reading }: ExistingFile,
  next: Made['puzzle'],
  made?: Made,
): boolean {
  if (!reading.sound && made) return false;
  const files = made && new Map([...made.files].map(([path, bytes]) => [path, { bytes }]));
  const essence = (one: Made['puzzle']): string => JSON.stringify(factsOf(one.kind).essence(one).values);
  if (!files) return essence(puzzle) !== essence(next);
  return identify({ puzzle, images }, sha256) !== identify({ puzzle: next, images: files }, sha256);
}
