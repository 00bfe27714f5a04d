import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { coded, warned } from '../../../schema/messages/coded.ts';
import { printable } from '../../../schema/messages/wording.ts';
import { identify } from '../../../schema/puz/identity.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { pictureOf } from '../../../schema/puz/puzzle.ts';
import { nameOfFile } from '../../library/names.ts';
import { type ExistingFile, openExisting } from '../../library/open.ts';
import { readCollection } from '../../manifest/collection.ts';
import { isBuiltFile, MANIFEST } from '../../manifest/lock-file.ts';
import { typedPath } from '../../system/command-line.ts';
import { isPresent } from '../../system/files.ts';
import { sha256 } from '../../system/sha256.ts';
import type { EditedPuzzle } from './options.ts';
import { type Edit, type MakeAgain, type Outcome, outcomeOf } from './outcome.ts';
import { writeEdit } from './write.ts';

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
    warn('nowExtended', 'It is an extended puzzle now, which the original Python game cannot read.');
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
