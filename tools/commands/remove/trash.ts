import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { holds, recordNameOf, recordPath } from '../../library/made-files.ts';
import { nameOfFile } from '../../library/names.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import type { Change } from '../../library/swap.ts';
import type { Undo } from '../../manifest/edit.ts';
import { isPresent } from '../../system/files.ts';

/** It has a folder for each removed puzzle, with a note and the puzzle's files as they lay in the library. */
const TRASH = `${STATE_FOLDER}/removed`;
const NOTE = 'removal.json';

/** All paths are relative to the library. */
export interface Removal {
  folder: string;
  /** As ISO 8601. Puzzles that were removed together share it. */
  time: string;
  /** Its .puz file. */
  path: string;
  /** All of its images, also those that stayed for another puzzle. */
  images: string[];
  /** For a built puzzle, how its entry returns to the manifest. */
  manifest?: Undo;
}

export function newRemoval(path: string, images: string[], time: string, index: number): Removal {
  return { folder: `${TRASH}/${time.replaceAll(':', '.')}-${index + 1}`, time, path, images };
}

/** Moves a puzzle, its record and the images in `leaving` into the trash. */
export function planRemoval(library: string, { folder, ...note }: Removal, leaving: string[]): Change {
  const paths = [note.path, ...leaving, recordPath(recordNameOf(note.path))];
  return {
    remove: paths
      .filter((path) => isPresent(join(library, path)))
      .map((path) => ({ path, keepAt: `${folder}/${path}` })),
    add: new Map([[`${folder}/${NOTE}`, `${JSON.stringify({ version: 1, ...note }, undefined, 2)}\n`]]),
  };
}

/** Newest first. A folder whose note is damaged or newer is passed over. */
export function readTrash(library: string): Removal[] {
  const names = existsSync(join(library, TRASH)) ? readdirSync(join(library, TRASH)) : [];
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const folder = `${TRASH}/${name}`;
      try {
        const { version, ...note } = JSON.parse(readFileSync(join(library, folder, NOTE), 'utf8'));
        const isInside = (path: string): boolean => !path.split(/[\\/]/).includes('..');
        return version === 1 && [note.path, ...note.images].every(isInside) ? [{ ...note, folder }] : [];
      } catch {
        return [];
      }
    });
}

/** Brings a puzzle back. Throws an InputError rather than overwrite another puzzle or its images. */
export function planReturn(library: string, removal: Removal, trash: Removal[]): Change {
  const { folder, path: puz, images } = removal;
  const isThere = (path: string): boolean => isPresent(join(library, path));
  const read = (path: string): Uint8Array => readFileSync(join(library, path));
  const record = recordPath(recordNameOf(puz));
  const change: Change = { remove: [{ path: `${folder}/${NOTE}` }], add: new Map() };
  if (isThere(puz)) throw inTheWay(puz, puz);
  if (isThere(record)) change.remove.push({ path: record });

  // The .puz arrives last, so whoever finds it also finds its images.
  for (const path of [record, ...images, puz]) {
    const own = `${folder}/${path}`;
    if (path !== record && isThere(path)) {
      if (isThere(own) && !holds(join(library, path), read(own))) throw inTheWay(path, puz);
    } else if (isThere(own)) change.remove.push({ path: own, keepAt: path });
    else if (path !== record) {
      // It stayed for another puzzle, and left with that one, which may want it back too.
      const copy = trash
        .toReversed()
        .find((later) => later.time >= removal.time && isThere(`${later.folder}/${path}`));
      if (copy) change.add.set(path, read(`${copy.folder}/${path}`));
    }
  }
  return change;
}

function inTheWay(path: string, puz: string): InputError {
  return new InputError(
    'nameTaken',
    `${nameOfFile(puz)} cannot come back, because there is another ${path} now. Rename or remove that puzzle first.`,
  );
}
