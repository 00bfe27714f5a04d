import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText, splitLines } from '../../../schema/decode.ts';
import { isError } from '../../../schema/diagnostic.ts';
import { InputError } from '../../../schema/errors.ts';
import type { Edit } from '../../../schema/make/revise.ts';
import { checkPuzzle } from '../../../schema/puz/check.ts';
import { withPaths } from '../../../schema/puz/fields.ts';
import { foldName } from '../../../schema/puz/paths/file-tree.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { MAX_PUZ_BYTES } from '../../../schema/puz/read.ts';
import { changePuz, writePuz } from '../../../schema/puz/write.ts';
import { Library } from '../../library/library.ts';
import { formatRecord, hashesOf, holds, recordNameOf, recordPath } from '../../library/made-files.ts';
import { nameOfFile, taken } from '../../library/names.ts';
import type { ExistingFile } from '../../library/open.ts';
import type { Transaction } from '../../library/transaction.ts';
import { sha256 } from '../../system/sha256.ts';
import type { Outcome } from './outcome.ts';

interface Written {
  /** In the library. */
  path: string;
  puzzle: Puzzle;
  /** The folder that now holds replaced files which `make` had not written. */
  setAside?: string;
}

/** A puzzle once its images are dealt with. */
interface WithImages {
  puzzle: Puzzle;
  /** What `make` wrote, for the new record. */
  hashes: Record<string, string>;
}

/** Writes an edit whole or not at all. Writes nothing, and resolves to undefined, if the file is no longer `old`. */
export function writeEdit(
  old: ExistingFile,
  { name, source }: Pick<Edit, 'name' | 'source'>,
  outcome: Outcome,
): Promise<Written | undefined> {
  const { library } = old;
  const { files, recipe, manifest } = outcome;
  const isOwn = (path: string): boolean =>
    manifest?.own.includes(path) || old.record.files[path] === sha256(readFileSync(join(library, path)));
  return new Library(library).transact(async (transaction) => {
    const { text } = decodeText(readFileSync(join(library, old.path)));
    if (splitLines(text).join('\n') !== old.reading.lines.join('\n')) return undefined;

    const path = name ? posix.join(posix.dirname(old.path), `${name}.puz`) : old.path;
    if (name) checkFree(old, path);
    const named = { ...outcome.puzzle, name: name ?? (manifest ? outcome : old).puzzle.name };
    if (files) await replaceImages(transaction, old, files, isOwn, source?.path ?? recipe?.source?.absolute);
    const images = files
      ? { puzzle: named, hashes: hashesOf(files) }
      : await keepImages(transaction, old, named, name);
    // A built file is exactly what `build` would write.
    const puz = validatedPuz(manifest ? writePuz(old.puzzle) : text, old.puzzle, images.puzzle);
    transaction.rewrite(old.path, puz, {
      to: path,
      keep: files !== undefined && !outcome.isRenewed && !isOwn(old.path),
    });

    const hashes = { ...images.hashes, ...((manifest || isOwn(old.path)) && { [path]: sha256(puz) }) };
    const oldRecord = recordPath(recordNameOf(old.path));
    if (transaction.has(oldRecord)) transaction.delete(oldRecord);
    transaction.write(recordPath(recordNameOf(path)), formatRecord({ files: hashes, recipe }));
    transaction.log({ from: old.path, to: path, isNew: path !== old.path });
    manifest?.writeTo(transaction);
    return { path, puzzle: images.puzzle, setAside: transaction.asideFolder };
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

/** Old images that `make` wrote are deleted, and others set aside. The source stays, as do those of another puzzle. */
async function replaceImages(
  transaction: Transaction,
  old: ExistingFile,
  arriving: Map<string, Uint8Array>,
  isOwn: (path: string) => boolean,
  source: string | undefined,
): Promise<void> {
  const isSame = (path: string): boolean =>
    holds(join(old.library, path), arriving.get(path) ?? new Uint8Array());
  const inTheWay = [...arriving.keys()].filter((path) => transaction.has(path) && !isSame(path));
  const [clash] = await transaction.findImageUsers(inTheWay, old.path);
  if (clash) throw taken(`${clash[0]} is used by ${clash[1]}.`);

  const unused = (await transaction.findUnshared(old.imagePaths, old.path)).filter(
    (path) => !arriving.has(path),
  );
  for (const path of [...inTheWay, ...unused]) {
    if (transaction.spares(path, source, arriving.has(path))) continue;
    if (isOwn(path)) transaction.delete(path);
    else transaction.setAside(path, nameOfFile(old.path));
  }
  for (const [path, content] of arriving) transaction.write(path, content);
}

/** On a rename, the images in the puzzle's own folder move too, unless another puzzle uses that folder. */
async function keepImages(
  transaction: Transaction,
  old: ExistingFile,
  puzzle: Puzzle,
  name: string | undefined,
): Promise<WithImages> {
  const oldName = nameOfFile(old.path);
  const moves = new Map<string, string>();
  // A disk that ignores letter case would leave the folder as it is spelled now.
  if (name && foldName(name) !== foldName(oldName) && old.reading.sound) {
    for (const path of await transaction.findUnshared(old.imagePaths, old.path)) {
      if (posix.dirname(path) !== `Images/${oldName}`) continue;
      const target = `Images/${name}/${posix.basename(path).replace(`${oldName}_`, `${name}_`)}`;
      if (transaction.has(target)) throw taken(`${target} is in the way.`);
      transaction.move(path, target);
      moves.set(path, target);
    }
  }
  const moved = (path: string): string => moves.get(path) ?? path;
  const hashes = Object.entries(old.record.files).filter(([path]) => path !== old.path);
  return {
    puzzle: withPaths(puzzle, moved),
    hashes: Object.fromEntries(hashes.map(([path, hash]) => [moved(path), hash])),
  };
}
