import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { checkPuzzle } from '../../../schema/puz/check.ts';
import { decodeText, splitLines } from '../../../schema/puz/decode.ts';
import { isError } from '../../../schema/puz/diagnostic.ts';
import { fieldsOf } from '../../../schema/puz/fields.ts';
import { foldName } from '../../../schema/puz/paths/file-tree.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { MAX_PUZ_BYTES } from '../../../schema/puz/read.ts';
import { changePuz, writePuz } from '../../../schema/puz/write.ts';
import { EDIT_LOG, editLogWith } from '../../library/edit-log.ts';
import type { ExistingFile } from '../../library/existing.ts';
import { withLibraryLock } from '../../library/lock.ts';
import { formatRecord, hashesOf, holds, recordNameOf, recordPath } from '../../library/made-files.ts';
import { nameOfFile, taken } from '../../library/names.ts';
import { findUnshared } from '../../library/sharing.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { LibrarySurvey } from '../../library/survey.ts';
import { type Change, swap, undoUnfinishedSwap } from '../../library/swap.ts';
import { checkOutsidePackage } from '../../library/writable.ts';
import { isPresent } from '../../system/files.ts';
import { sha256 } from '../../system/sha256.ts';
import type { Outcome } from './outcome.ts';

interface Written {
  /** In the library. */
  path: string;
  puzzle: Puzzle;
  /** The folder that now holds replaced files which `make` had not written. */
  setAside?: string;
}

/** What becomes of a puzzle's images. */
interface ImagePlan {
  puzzle: Puzzle;
  leaving: Change['remove'];
  arriving: Map<string, Uint8Array>;
  /** What `make` wrote, for the new record. */
  hashes: Record<string, string>;
}

/** Writes an edit whole or not at all. Writes nothing, and resolves to undefined, if the file is no longer `old`. */
export function writeEdit(
  old: ExistingFile,
  name: string | undefined,
  outcome: Outcome,
): Promise<Written | undefined> {
  const { library } = old;
  const { files, recipe, manifest } = outcome;
  const isOwn = (path: string): boolean =>
    manifest?.own.includes(path) || old.record.files[path] === sha256(readFileSync(join(library, path)));
  checkOutsidePackage(library);
  return withLibraryLock(library, async () => {
    undoUnfinishedSwap(library);
    const { text } = decodeText(readFileSync(join(library, old.path)));
    if (splitLines(text).join('\n') !== old.reading.lines.join('\n')) return undefined;

    const path = name ? posix.join(posix.dirname(old.path), `${name}.puz`) : old.path;
    if (name) checkFree(old, path);
    const aside = `${STATE_FOLDER}/replaced/${nameOfFile(old.path)}-${new Date().toISOString().replaceAll(':', '.')}`;
    const keepAt = (replaced: string): string | undefined =>
      isOwn(replaced) ? undefined : `${aside}/${replaced}`;
    const named = { ...outcome.puzzle, name: name ?? (manifest ? outcome : old).puzzle.name };
    const images = files
      ? await replaceImages(old, named, files, keepAt)
      : await keepImages(old, named, name);
    // A built file is exactly what `build` would write.
    const puz = validatedPuz(manifest ? writePuz(old.puzzle) : text, old.puzzle, images.puzzle);

    const hashes = { ...images.hashes, ...((manifest || isOwn(old.path)) && { [path]: sha256(puz) }) };
    const notes = new Map<string, Uint8Array | string>([
      [recordPath(recordNameOf(path)), formatRecord({ files: hashes, recipe })],
      [EDIT_LOG, editLogWith(library, { from: old.path, to: path })],
      ...(manifest?.alongside() ?? []),
    ]);
    const oldNotes = [...new Set([recordPath(recordNameOf(old.path)), ...notes.keys()])];
    // The .puz leaves first and arrives last, so whoever finds it also finds its images.
    const remove = [
      { path: old.path, keepAt: files && keepAt(old.path) },
      ...images.leaving,
      ...oldNotes
        .filter((note) => isPresent(join(library, note)))
        .map((note) => ({ path: note, keepAt: undefined })),
    ];
    swap(library, { remove, add: new Map([...notes, ...images.arriving, [path, puz]]) });
    const setAside = remove.some((one) => one.keepAt) ? join(library, aside) : undefined;
    return { path, puzzle: images.puzzle, setAside };
  });
}

function checkFree({ library, path: own }: ExistingFile, path: string): void {
  const folder = posix.dirname(path);
  const twin = readdirSync(join(library, folder))
    .map((entry) => posix.join(folder, entry))
    .find((other) => other !== own && foldName(other) === foldName(path));
  if (twin) throw taken(`${twin} already exists.`);
}

function validatedPuz(text: string, before: Puzzle, after: Puzzle): Uint8Array {
  const errorsOf = (puzzle: Puzzle): string[] =>
    checkPuzzle(puzzle)
      .filter(isError)
      .map(({ message }) => message);
  const known = errorsOf(before);
  const errors = errorsOf(after).filter((message) => !known.includes(message));
  if (errors.length > 0) throw new InputError('invalidPuzzle', errors.join('\n'));
  const puz = Buffer.from(changePuz(text, before, after));
  if (puz.length <= MAX_PUZ_BYTES) return puz;
  throw new InputError(
    'puzTooLarge',
    `The .puz file would be over ${MAX_PUZ_BYTES / 1024} kB. Use less text.`,
  );
}

/** Old images that `make` wrote are deleted, others are set aside, and those that another puzzle uses stay. */
async function replaceImages(
  old: ExistingFile,
  puzzle: Puzzle,
  arriving: Map<string, Uint8Array>,
  keepAt: (path: string) => string | undefined,
): Promise<ImagePlan> {
  const { library } = old;
  const survey = new LibrarySurvey(library);
  const inTheWay = [...arriving.keys()].filter((path) => isPresent(join(library, path)));
  const isSame = (path: string): boolean =>
    holds(join(library, path), arriving.get(path) ?? new Uint8Array());
  const [clash] = await survey.findImageUsers(
    inTheWay.filter((path) => !isSame(path)),
    old.path,
  );
  if (clash) throw taken(`${clash[0]} is used by ${clash[1]}.`);

  const leaving = [...new Set([...inTheWay, ...(await findUnshared(survey, old))])].map((path) => ({
    path,
    keepAt: isSame(path) ? undefined : keepAt(path),
  }));
  return { puzzle, leaving, arriving, hashes: hashesOf(arriving) };
}

/** On a rename, the images in the puzzle's own folder move too, unless another puzzle uses that folder. */
async function keepImages(old: ExistingFile, puzzle: Puzzle, name: string | undefined): Promise<ImagePlan> {
  const { library, images, record } = old;
  const oldName = nameOfFile(old.path);
  const moves = new Map<string, string>();
  // A disk that ignores letter case would leave the folder as it is spelled now.
  if (name && foldName(name) !== foldName(oldName)) {
    for (const path of await findUnshared(new LibrarySurvey(library), old)) {
      if (!images.has(path) || posix.dirname(path) !== `Images/${oldName}`) continue;
      const target = `Images/${name}/${posix.basename(path).replace(`${oldName}_`, `${name}_`)}`;
      if (isPresent(join(library, target))) throw taken(`${target} is in the way.`);
      moves.set(path, target);
    }
  }
  const moved = (path: string): string => moves.get(path) ?? path;
  const hashes = Object.entries(record.files).filter(([path]) => path !== old.path);
  return {
    puzzle: withPaths(puzzle, moved),
    leaving: [...moves.keys()].map((path) => ({ path })),
    arriving: new Map(
      [...images].flatMap(([path, { bytes }]) => (moves.has(path) ? [[moved(path), bytes]] : [])),
    ),
    hashes: Object.fromEntries(hashes.map(([path, hash]) => [moved(path), hash])),
  };
}

function withPaths(puzzle: Puzzle, change: (path: string) => string): Puzzle {
  const fields = fieldsOf(puzzle.kind);
  const entries = Object.entries(puzzle).map(([key, value]) => {
    if (fields.get(key) === 'tiles') return [key, (value as string[]).map(change)];
    return [key, fields.get(key) === 'path' ? change(value as string) : value];
  });
  return Object.fromEntries(entries);
}
