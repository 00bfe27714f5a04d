// The bin has a folder for each removed puzzle, with a note and the puzzle's files as they lay in the library.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { holds, recordNameOf, recordPath } from './made-files.ts';
import { nameOfFile } from './names.ts';
import { STATE_FOLDER } from './state.ts';
import type { Transaction } from './transaction.ts';

const BIN = `${STATE_FOLDER}/removed`;
const NOTE = 'removal.json';

/** All paths are relative to the library. */
export interface Removal<Entry = unknown> {
  folder: string;
  /** As ISO 8601. Puzzles that were removed together share it. */
  time: string;
  /** Its .puz file. */
  path: string;
  /** All of its images, also those that stayed for another puzzle. */
  images: string[];
  /** For a built puzzle, how its entry returns to the manifest. */
  manifest?: Entry;
}

/** Resolves to the images that leave with the puzzle. `index` tells apart those that are removed together. */
export function moveToBin(
  transaction: Transaction,
  note: Omit<Removal, 'folder'>,
  index: number,
): Promise<string[]> {
  const folder = `${BIN}/${note.time.replaceAll(':', '.')}-${index + 1}`;
  transaction.write(`${folder}/${NOTE}`, `${JSON.stringify({ version: 1, ...note }, undefined, 2)}\n`);
  return transaction.remove(note.path, { bin: { folder, images: note.images } });
}

/** Newest first. A folder whose note is damaged or newer is passed over. */
export function readBin<Entry>(library: string): Removal<Entry>[] {
  const names = existsSync(join(library, BIN)) ? readdirSync(join(library, BIN)) : [];
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const folder = `${BIN}/${name}`;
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
export function takeFromBin(transaction: Transaction, removal: Removal, bin: Removal[]): void {
  const { folder, path: puz, images } = removal;
  const read = (path: string): Uint8Array => readFileSync(join(transaction.root, path));
  const record = recordPath(recordNameOf(puz));
  if (transaction.has(puz)) throw inTheWay(puz, puz);
  transaction.delete(`${folder}/${NOTE}`);
  transaction.log({ from: `${folder}/${puz}`, to: puz, isNew: true });
  if (transaction.has(record)) transaction.delete(record);

  for (const path of [record, ...images, puz]) {
    const own = `${folder}/${path}`;
    if (path !== record && transaction.has(path)) {
      if (transaction.has(own) && !holds(join(transaction.root, path), read(own))) throw inTheWay(path, puz);
    } else if (transaction.has(own)) transaction.move(own, path);
    else if (path !== record) {
      // It stayed for another puzzle, and left with that one, which may want it back too.
      const copy = bin.findLast(
        (later) => later.time >= removal.time && transaction.has(`${later.folder}/${path}`),
      );
      if (copy) transaction.write(path, read(`${copy.folder}/${path}`));
    }
  }
}

function inTheWay(path: string, puz: string): InputError {
  return new InputError(
    'nameTaken',
    `${nameOfFile(puz)} cannot come back, because there is another ${path} now. Rename or remove that puzzle first.`,
  );
}
