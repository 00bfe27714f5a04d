import { join } from 'node:path';
import { InputError, UsageError } from '../../../schema/errors.ts';
import type { OptionsByKind } from '../../../schema/generated/options.js';
import { type Order, type Result, runRecipe } from '../../../schema/make/recipe.ts';
import type { Edit, MakeAgain } from '../../../schema/make/revise.ts';
import { coded, warned } from '../../../schema/messages/coded.ts';
import { printable } from '../../../schema/messages/wording.ts';
import { identify } from '../../../schema/puz/identity.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { pictureOf } from '../../../schema/puz/puzzle.ts';
import { bytesSource } from '../../../schema/source.ts';
import { Library } from '../../library/library.ts';
import type { MadePuzzle } from '../../library/made.ts';
import { nameOfFile } from '../../library/names.ts';
import { type ExistingFile, openExisting } from '../../library/open.ts';
import { namedSource } from '../../library/sources.ts';
import { readCollection } from '../../manifest/collection.ts';
import { isBuiltFile, MANIFEST } from '../../manifest/lock-file.ts';
import { platform } from '../../picture/platform.ts';
import { checkArgument, checkOptions } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { isPresent } from '../../system/files.ts';
import { sha256 } from '../../system/sha256.ts';
import { asInputError } from '../../system/system-error.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { writeEdit } from './write.ts';

/** Changes what is named and keeps the rest, whole or not at all. `puzzle` is a path, or a name in the library. */
export async function edit(puzzle: string, options: EditOptions): Promise<EditedPuzzle> {
  checkArgument('puzzle', puzzle, 'a path');
  checkArgument('options', options, 'an object');
  const { name, kind, source: given, out = '.', signal, ...changes } = options;
  checkOptions({ name, out, signal }, { name: 'a string', out: 'a path', signal: 'an AbortSignal' });
  if (given !== undefined && typeof given !== 'string' && !(given instanceof Uint8Array))
    throw new UsageError('badArgument', '"source" must be a path or a Uint8Array.');
  if (name?.trim() === '') throw new UsageError('badArgument', '"name" cannot be empty.');
  signal?.throwIfAborted();

  const file = await new Library(out).find(puzzle);
  const source =
    typeof given === 'string' ? await namedSource(given) : given && bytesSource(given, nameOfFile(file));
  async function makeAgain(order: Order): Promise<Result> {
    const made = await runRecipe(order, platform);
    signal?.throwIfAborted();
    return made;
  }
  return editFile(file, { name, kind, source, changes }, makeAgain).catch((error: unknown) => {
    throw asInputError(`Cannot change ${typedPath(file)}`, error);
  });
}

/** The work of `edit`, which a server does too. */
export async function editFile(file: string, wanted: Edit, makeAgain: MakeAgain): Promise<EditedPuzzle> {
  const old = await openExisting(file);
  const { library, puzzle } = old;
  const name = newNameOf(file, wanted.name);
  const kind = wanted.kind === puzzle.kind ? undefined : wanted.kind;
  const isBuilt = isBuiltFile(library, old.path);
  if (name && !isBuilt) await checkNoDoor(old);
  const outcome = isBuilt
    ? await (await import('./built.ts')).outcomeOfBuilt(old, { ...wanted, name, kind })
    : await outcomeOf(old, { ...wanted, name, kind }, makeAgain);
  const whole = Object.entries({ name, kind, source: wanted.source }).flatMap(([key, value]) =>
    value ? key : [],
  );
  const newLeaderboard = startsNewLeaderboard(old, outcome);
  const gainsPicture = !newLeaderboard && !pictureOf(puzzle) && pictureOf(outcome.puzzle);
  const changed = [...whole, ...outcome.changed, ...(gainsPicture ? ['picture'] : [])];
  if (changed.length === 0) return { path: file, puzzle, ...warned([]), changed, newLeaderboard: false };

  const written = await writeEdit(old, { name, source: wanted.source }, outcome);
  // Someone else changed the file meanwhile, so this edit is made again on top of theirs.
  if (!written) return editFile(file, wanted, makeAgain);

  const warnings = [...outcome.warnings];
  const warn = (code: string, message: string): void => void warnings.push({ code, message });
  if (written.setAside)
    warn('setAside', `Replaced files that make had not written are kept in ${typedPath(written.setAside)}.`);
  if (puzzle.version === undefined && written.puzzle.version !== undefined)
    warn('nowExtended', 'The original Python game can no longer read this puzzle.');
  if (!outcome.files && !old.reading.sound)
    warn('imagesBroken', 'Some of its images are missing or broken. "validate" names them.');
  if (newLeaderboard) warnings.push(coded('newLeaderboardForNow'));
  return {
    path: join(library, written.path),
    puzzle: written.puzzle,
    ...warned(warnings),
    changed,
    newLeaderboard,
  };
}

/** Without its manifest, a collection knows a puzzle's day and step only by its name. */
async function checkNoDoor({ library, path }: ExistingFile): Promise<void> {
  if (isPresent(join(library, MANIFEST))) return;
  const place = (await readCollection(library)).placeOf(path);
  if (!place?.opens && !place?.about.sequence) return;
  throw new InputError(
    'noManifest',
    `A new name would take ${printable(nameOfFile(path))} out of its collection, and open it early. Rename it where ${MANIFEST} is.`,
  );
}

/** Undefined if the name stays. */
function newNameOf(file: string, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const name = puzzleName(typed.replace(/\.puz$/i, ''));
  return [name, typed].includes(nameOfFile(file)) ? undefined : name;
}

function startsNewLeaderboard(old: ExistingFile, { puzzle, files }: Outcome): boolean {
  // The identity of a puzzle without its images is not known.
  if (files && !old.reading.sound) return false;
  const images = files ? new Map([...files].map(([path, bytes]) => [path, { bytes }])) : old.images;
  return identify(old, sha256) !== identify({ puzzle, images }, sha256);
}

/** Each option may be null, which clears it. */
type Changes = {
  [K in keyof OptionsByKind]-?: {
    [Name in keyof NonNullable<OptionsByKind[K]>]?: NonNullable<OptionsByKind[K]>[Name] | null;
  } & { kind?: K };
}[keyof OptionsByKind];

export type EditOptions = Changes & {
  /** A new name for the puzzle and its file. */
  name?: string;
  /** The picture or word list to make it from again, as a path or as bytes. */
  source?: string | Uint8Array;
  /** The library in which a name is looked up. The default is the current folder. */
  out?: string;
  signal?: AbortSignal;
};

export interface EditedPuzzle extends MadePuzzle {
  /**
   * The options that changed, with "name", "kind" and "source" if those did, and "picture" if it gained a sharp one.
   * Empty if all was as asked already.
   */
  changed: string[];
  /** It is another game now, so the old scores and saved games do not apply. */
  newLeaderboard: boolean;
}
