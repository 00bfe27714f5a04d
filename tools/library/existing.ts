import { basename } from 'node:path';
import type { Existing } from '../../schema/make/maker.ts';
import type { LoadedImage } from '../../schema/puz/load-images.ts';
import type { FileTree } from '../../schema/puz/paths/file-tree.ts';
import { puzzleAsTyped } from '../../schema/puz/read.ts';
import { sha256 } from '../system/sha256.ts';
import { type Located, locate } from './locate.ts';
import { type MadeRecord, readRecord, recordNameOf } from './made-files.ts';
import { PuzzleFileError } from './open.ts';

/** A puzzle on disk, with what is remembered of its making. */
export interface ExistingFile extends Existing, Located {
  images: ReadonlyMap<string, LoadedImage>;
  record: MadeRecord;
}

/** Missing or broken images do not matter here. Any other error rejects with a PuzzleFileError. */
export async function openExisting(file: string, tree?: FileTree): Promise<ExistingFile> {
  const located = await locate(file, tree);
  const existing = existingAt(located);
  if (!existing) throw new PuzzleFileError(basename(file), located.reading.diagnostics);
  return existing;
}

export function existingAt(located: Located): ExistingFile | undefined {
  const { library, path, reading } = located;
  const puzzle = reading.sound?.puzzle ?? puzzleAsTyped(reading);
  if (!puzzle) return undefined;
  const images = reading.sound?.images ?? new Map<string, LoadedImage>();
  const { files, recipe } = readRecord(library, recordNameOf(path));
  // Another puzzle may have taken the file's place, through git or by hand.
  const written = new Set(Object.values(files));
  const isItsRecipe =
    recipe?.kind === puzzle.kind && [...images.values()].every(({ bytes }) => written.has(sha256(bytes)));
  const record = isItsRecipe ? { files, recipe } : { files };
  return { ...located, puzzle, images, record, asked: record.recipe?.options };
}
