import { statSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { pathKey, searchTextOf, stemOf } from '../../../schema/api/matching.ts';
import { InputError } from '../../../schema/errors.ts';
import type { LoggedEdit } from '../../library/edit-log.ts';
import { Library } from '../../library/library.ts';
import { isUploadName, nameOfFile, puzPath } from '../../library/names.ts';
import { type LibraryPuzzle, openPuzzleFile } from '../../library/open.ts';
import type { PuzzleFiles } from '../../library/puzzle-files.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { markUnlisted } from '../../library/unlisted.ts';
import type { Collection } from '../../manifest/collection.ts';
import type { Store } from '../../store/store.ts';
import {
  type Description,
  filesWhere,
  findPuzzle,
  listByManifest,
  movePuzzle,
  recordedFiles,
  recordFiles,
  updateFiles,
} from './queries.ts';

/** Rows written in one transaction, so that the first scan of a large library holds nobody up. */
const BATCH = 200;

/**
 * Keeps a site's rows in step with its library. A link, with its listing, comments and scores, belongs to a puzzle:
 * it follows it to a new name, into the bin and back, and never passes to another that takes the name afterwards.
 */
export class Links {
  private readonly files: PuzzleFiles;
  private readonly store: Store;
  private readonly onChange: () => void;
  private readonly inTurn = pLimit(1);
  /** The last collection whose listing was carried out. */
  private followed: Collection | undefined;
  private scanning: Promise<void> | undefined;

  constructor(files: PuzzleFiles, store: Store, onChange: () => void) {
    this.files = files;
    this.store = store;
    this.onChange = onChange;
  }

  /** Follows what commands have done to the library. */
  followEdits(): Promise<void> {
    return new Library(this.files.library)
      .takeEdits((edits, settled) => this.follow(edits, settled))
      .catch((error: unknown) => {
        // A note that cannot be read is the server's trouble, and its path is not for visitors.
        throw error instanceof InputError ? new Error(error.message) : error;
      });
  }

  /** Lists what a manifest lists, without a visit from the owner, and unlists what it no longer does. */
  async followListing(collection: Collection): Promise<void> {
    if (collection === this.followed) return;
    await this.inTurn(async () => {
      if (collection === this.followed) return;
      const wanted = new Set(collection.listed ? collection.paths : []);
      if (wanted.size > 0) {
        // A scan that is under way may have missed the newest files.
        await this.scanning;
        await this.scan();
      }
      const listed = await this.store.read((db) => filesWhere(db, { listed: 1, listed_by: 'manifest' }));
      for (const batch of batches(listed.filter((file) => !wanted.has(file))))
        await this.store.write((db) => listByManifest(db, batch, false));
      // A slip in the manifest must not list again what it has unlisted since its last build.
      if (collection.isLastBuild)
        for (const file of await this.store.read((db) =>
          filesWhere(db, { listed: 0, listed_by: 'manifest' }),
        ))
          wanted.delete(file);
      for (const batch of batches([...wanted]))
        await this.store.write((db) => listByManifest(db, batch, true));
      this.followed = collection;
      this.onChange();
    });
  }

  /** Gives each new file a link, unlisted, and notes which have changed or gone. It reads only those that differ. */
  scan(): Promise<void> {
    this.scanning ??= this.scanOnce().finally(() => {
      this.scanning = undefined;
    });
    return this.scanning;
  }

  /** Decides whether the file at a vacated path is the puzzle that was there. False if no sound one is there yet. */
  async settle(file: string): Promise<boolean> {
    const puzzle = await this.files.read(file).catch(() => undefined);
    if (puzzle) await this.store.write((db) => recordFiles(db, [describe(file, puzzle)]));
    return puzzle !== undefined;
  }

  /** Tells git, exports and prints whether this file, or else each one, is an unlisted upload. */
  async noteUnlisted(file?: string): Promise<void> {
    const library = new Library(this.files.library);
    const paths = file ? [file] : (await library.list()).map((one) => this.files.pathOf(one));
    const names = paths
      .map(nameOfFile)
      .filter((name, index) => isUploadName(name) && puzPath(name) === paths[index]);
    if (names.length === 0) return;
    // Read under the lock, so that of two changes the later is written last.
    await library.transact(async (transaction) => {
      const listed = new Set(
        await this.store.read((db) => filesWhere(db, { listed: 1, ...(file && { file }) })),
      );
      const isUnlisted = (path: string): boolean => transaction.has(path) && !listed.has(path);
      markUnlisted(transaction, new Map(names.map((name) => [name, isUnlisted(puzPath(name))])));
    });
  }

  private async follow(edits: LoggedEdit[], settled: string[]): Promise<void> {
    for (const batch of batches(edits)) {
      await this.store.write(async (db) => {
        for (const { from, to, isNew } of batch) {
          const hasMoved = from !== to && (await movePuzzle(db, from, to));
          const row = isNew && !hasMoved && (await findPuzzle(db, { file: to }));
          if (!row) continue;
          // Earlier releases left a row behind, with no identity, when its puzzle went into the bin.
          const isBack = !isInLibrary(from) && row.puzzle === null;
          await updateFiles(db, [to], { present: 0, vacated: isBack ? 0 : 1 });
        }
      });
    }
    for (const file of settled.filter(isInLibrary)) {
      if (!(await this.store.read((db) => findPuzzle(db, { file })))) continue;
      // It is read past `files`, which would wait for the lock that is held here.
      const puzzle = await openPuzzleFile(join(this.files.library, file)).catch(() => undefined);
      if (!puzzle) continue;
      await this.store.write(async (db) => {
        await recordFiles(db, [describe(file, puzzle)]);
        await updateFiles(db, [file], { bytes: sizeOf(puzzle) });
      });
    }
    this.followed = undefined;
    this.onChange();
  }

  private async scanOnce(): Promise<void> {
    const { files, store } = this;
    const recorded = new Map((await store.read(recordedFiles)).map((row) => [row.file, row]));
    const found = await files.list();
    // Those that the list lacks are tried too, since one that is being replaced is away for a moment.
    const differing = [...new Set([...recorded.keys(), ...found.keys()])].filter((path) => {
      const row = recorded.get(path);
      return !row?.present || !row.puzzle || row.modified !== Math.floor(found.get(path) ?? Number.NaN);
    });
    const changed: Description[] = [];
    const unread = new Set(differing.filter((path) => recorded.has(path)));
    for await (const [path, puzzle] of files.recallSound(differing.filter(isInLibrary))) {
      changed.push(describe(path, puzzle));
      unread.delete(path);
    }
    const broken = [...unread].filter((path) => found.has(path) && recorded.get(path)?.present);
    const gone = [...unread].filter((path) => !found.has(path));
    for (const batch of batches(changed)) await store.write((db) => recordFiles(db, batch));
    for (const batch of batches(broken)) await store.write((db) => updateFiles(db, batch, { present: 0 }));
    for (const batch of batches(gone))
      await store.write((db) => updateFiles(db, batch, { present: 0, vacated: 1 }));
    if (changed.length + gone.length > 0) this.onChange();
  }
}

/** False for the row of a puzzle that is in the bin, or whose name another has taken. */
export function isInLibrary(file: string): boolean {
  return !file.startsWith(`${STATE_FOLDER}/`) && /\.puz$/i.test(file);
}

export function describe(file: string, { id, puzzle, modified }: LibraryPuzzle): Description {
  return {
    file,
    present: 1,
    puzzle: id,
    name: pathKey(stemOf(file)),
    search_text: searchTextOf(puzzle),
    modified: Math.floor(modified),
  };
}

function sizeOf({ file, library, images }: LibraryPuzzle): number {
  const files = [file, ...[...images.keys()].map((path) => join(library, path))];
  return files.reduce((sum, one) => sum + statSync(one).size, 0);
}

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
