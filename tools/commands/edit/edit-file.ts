import { join } from 'node:path';
import { coded, warned } from '../../../schema/messages/coded.ts';
import { identify } from '../../../schema/puz/identity.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { pictureOf } from '../../../schema/puz/puzzle.ts';
import { nameOfFile } from '../../library/names.ts';
import { type ExistingFile, openExisting } from '../../library/open.ts';
import { isBuiltFile } from '../../manifest/lock-file.ts';
import { typedPath } from '../../system/command-line.ts';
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
  const outcome = isBuiltFile(library, old.path)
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

  const becameExtended = puzzle.version === undefined && written.puzzle.version !== undefined;
  return {
    path: join(library, written.path),
    puzzle: written.puzzle,
    ...warned([
      ...outcome.warnings,
      ...(written.setAside
        ? [
            {
              code: 'setAside',
              message: `Replaced files that make had not written are kept in ${typedPath(written.setAside)}.`,
            },
          ]
        : []),
      ...(becameExtended
        ? [
            {
              code: 'nowExtended',
              message: 'It is an extended puzzle now, which the original Python game cannot read.',
            },
          ]
        : []),
      ...(outcome.files || old.reading.sound
        ? []
        : [
            {
              code: 'imagesBroken',
              message: 'Some of its images are missing or broken. "validate" names them.',
            },
          ]),
      ...(newLeaderboard ? [coded('newLeaderboardForNow')] : []),
    ]),
    changed,
    newLeaderboard,
  };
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
