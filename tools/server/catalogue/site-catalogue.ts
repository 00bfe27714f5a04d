import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { publicPartOf } from '../../../schema/api/collection.ts';
import type { Door } from '../../../schema/api/doors.ts';
import { cleanName, pathKey, searchTextOf, stemOf } from '../../../schema/api/matching.ts';
import type { FirstPuzzle } from '../../../schema/api/responses.ts';
import { InputError } from '../../../schema/errors.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { Library } from '../../library/library.ts';
import { type LibraryPuzzle, openPuzzleFile } from '../../library/open.ts';
import { type Collection, NO_COLLECTION } from '../../manifest/collection.ts';
import { HttpError } from '../http/requests.ts';
import type { Visitor } from '../http/visitors.ts';
import type { Store } from '../store/store.ts';
import {
  type Catalogue,
  type Catalogued,
  doorOf,
  isHidden,
  LiveCollection,
  type Lookup,
  type Page,
  type PageQuery,
  pageOf,
  type Upload,
} from './catalogue.ts';
import { PuzzleFiles } from './puzzle-files.ts';
import {
  type Description,
  type Filter,
  findPuzzle,
  listFiles,
  markMissing,
  movePuzzle,
  type PuzzleRow,
  presentFiles,
  recordFiles,
  recordUpload,
  searchPuzzles,
} from './queries.ts';

type WithRow = Catalogued & { row: PuzzleRow; door: Door | undefined };

/** A link on its own, or at the end of a pasted address. */
const LINK = /(?:^|#\/(?:play|gift)\/|\/p\/)([0-9a-f]{32})(?:$|[/?]|\.html)/;

/** Rows written in one transaction, so that the first scan of a large library holds nobody up. */
const BATCH = 200;

/** How long a row is trusted by those who only read. */
const RECENT_MILLISECONDS = 1000;

/**
 * `serve`'s catalogue. A puzzle is reached by its random link, and by name or search only once it is listed.
 * Visitors' pages come from the database, so their cost does not grow with the library.
 */
export class SiteCatalogue implements Catalogue {
  private readonly files: PuzzleFiles;
  private readonly store: Store;
  private readonly live: LiveCollection;
  private readonly recentRows = new LRUCache<string, PuzzleRow>({ max: 1000, ttl: RECENT_MILLISECONDS });
  /** The last collection whose puzzles were given rows. */
  private recorded = NO_COLLECTION;
  private scanning: Promise<void> | undefined;

  constructor(library: string, store: Store) {
    this.files = new PuzzleFiles(library);
    this.store = store;
    this.live = new LiveCollection(library);
  }

  async firstPuzzle(): Promise<FirstPuzzle> {
    return publicPartOf((await this.live.current()).about);
  }

  async page(query: PageQuery): Promise<Page<Catalogued | Door>> {
    const { items, hasMore } = await this.select(query, { listed: 1 });
    return { items: items.map((item) => item.door ?? item), hasMore };
  }

  /** What a visitor may list and delete: their own uploads or, for the owner, the whole folder as it is now. */
  async managedBy({ id, isOwner }: Visitor, query: PageQuery): Promise<Page<WithRow>> {
    if (!isOwner) return this.select(query, { maker: id });
    await this.followEdits();
    await this.scan();
    return this.select(query, {});
  }

  /** With `lately`, what another server changed a moment ago may not show yet. */
  async find(name: string, lookup: Lookup = {}): Promise<Catalogued> {
    const { lately } = lookup;
    await this.followEdits();
    await this.collection();
    const recent = lately ? this.recentRows.get(name) : undefined;
    const row = recent ?? (await this.row(filterFor(name)));
    await this.live.checkOpen(row.file, lookup);
    try {
      return catalogued(row, await (lately ? this.files.recall(row.file) : this.files.recheck(row.file)));
    } catch (error) {
      // If the file has gone, the row may have too.
      if (recent) return this.find(name, { ...lookup, lately: false });
      throw error;
    }
  }

  async addressOf(path: string): Promise<string> {
    const filter = { file: path, present: 1 } as const;
    await this.followEdits();
    const known = await this.store.read((db) => findPuzzle(db, filter));
    // A step that was added to a hunt has no link yet.
    if (!known) await this.scan();
    return (known ?? (await this.row(filter))).link;
  }

  /** Call it once a puzzle's row has changed. */
  forget(link: string): void {
    this.recentRows.delete(link);
  }

  /** Only for managing a puzzle, which may be done before its day. */
  async rowOf(link: string): Promise<PuzzleRow> {
    await this.followEdits();
    return this.row({ link });
  }

  /** Kept apart from the scores that `play` has recorded in this library, which a site never shows. */
  diskPuzzleId(id: string): string {
    return `disk:${id}`;
  }

  /** Random, because file names show in the addresses of images. */
  uploadName(): string {
    return `puzzle-${randomBytes(5).toString('hex')}`;
  }

  async add(file: string, { maker, listed, bytes }: Upload): Promise<{ address: string; listed: boolean }> {
    const path = this.files.pathOf(file);
    const row = { ...describe(path, await this.files.read(path)), maker, bytes };
    const address = await this.store.write((db) => recordUpload(db, { ...row, listed: listed ? 1 : 0 }));
    return { address, listed };
  }

  /** Brings the rows up to date with what `edit` has done, so that a link follows its puzzle to a new name. */
  private followEdits(): Promise<void> {
    const { library } = this.files;
    return new Library(library)
      .takeEdits(async ({ from, to }) => {
        // It is read past `files`, which would wait for the lock that is held here. It may have been renamed again.
        const puzzle = await openPuzzleFile(join(library, to)).catch(() => undefined);
        const now = puzzle && { ...describe(to, puzzle), bytes: sizeOf(puzzle) };
        await this.store.write((db) => movePuzzle(db, from, { file: to, name: pathKey(stemOf(to)), ...now }));
        this.recentRows.clear();
      })
      .catch((error: unknown) => {
        // A log that cannot be read is the server's trouble, and its path is not for visitors.
        throw error instanceof InputError ? new Error(error.message) : error;
      });
  }

  private scan(): Promise<void> {
    this.scanning ??= scanLibrary(this.files, this.store).finally(() => {
      this.scanning = undefined;
    });
    return this.scanning;
  }

  /** A collection that is `listed` reaches the front page without a visit from the owner. */
  async collection(): Promise<Collection> {
    const collection = await this.live.current();
    if (collection.listed && collection !== this.recorded) {
      // A scan that is under way may have missed the newest files.
      await this.scanning;
      await this.scan();
      for (const batch of batches(collection.paths)) await this.store.write((db) => listFiles(db, batch));
      this.recorded = collection;
    }
    return collection;
  }

  /** An unlisted puzzle gets the same answer as one that does not exist. */
  private async row(filter: Filter): Promise<PuzzleRow> {
    const row = await this.store.read((db) => findPuzzle(db, filter));
    if (!row) throw new HttpError(404, coded('noSuchPuzzle'), 'Load');
    this.recentRows.set(row.link, row);
    return row;
  }

  private async select(query: PageQuery, filter: Filter): Promise<Page<WithRow>> {
    await this.followEdits();
    const collection = await this.collection();
    const first = collection.paths;
    const hidden = new Set(
      filter.listed ? first.filter((path) => isHidden(collection, path, query.search !== '')) : [],
    );
    const { items, hasMore } = pageOf(
      await this.store.read((db) => searchPuzzles(db, filter, query, { first, hidden })),
    );
    const sound = new Map<string, LibraryPuzzle>();
    for await (const [path, puzzle] of this.files.recallSound(items.map(({ file }) => file)))
      sound.set(path, puzzle);
    const puzzles = items.flatMap((row) => {
      const puzzle = sound.get(row.file);
      return puzzle ? [{ ...catalogued(row, puzzle), row, door: doorOf(collection, row.file) }] : [];
    });
    return { items: puzzles, hasMore };
  }
}

/** Anything but a link can name only a listed puzzle. */
function filterFor(name: string): Filter {
  const typed = cleanName(name);
  const link = typed.match(LINK)?.[1];
  return link ? { link } : { name: pathKey(stemOf(typed)), listed: 1, present: 1 };
}

function catalogued({ link, listed, maker }: PuzzleRow, puzzle: LibraryPuzzle): Catalogued {
  // Every image comes this way, and V8 is many times slower when keys follow a spread.
  return { address: link, link, isListed: listed === 1, maker, ...puzzle };
}

function sizeOf({ file, library, images }: LibraryPuzzle): number {
  const files = [file, ...[...images.keys()].map((path) => join(library, path))];
  return files.reduce((sum, one) => sum + statSync(one).size, 0);
}

function describe(file: string, { puzzle, modified }: LibraryPuzzle): Description {
  return {
    file,
    present: 1,
    name: pathKey(stemOf(file)),
    search_text: searchTextOf(puzzle),
    modified: Math.floor(modified),
  };
}

/** Gives each new file a link, unlisted, and notes which have changed or gone. It reads only those that differ. */
async function scanLibrary(files: PuzzleFiles, store: Store): Promise<void> {
  const recorded = new Map((await store.read(presentFiles)).map(({ file, modified }) => [file, modified]));
  const found = await files.list();
  // Those that the list lacks are tried too, since one that is being replaced is away for a moment.
  const differing = [...new Set([...recorded.keys(), ...found.keys()])].filter(
    (path) => recorded.get(path) !== Math.floor(found.get(path) ?? Number.NaN),
  );
  const changed: Description[] = [];
  const gone = new Set(differing.filter((path) => recorded.has(path)));
  for await (const [path, puzzle] of files.recallSound(differing)) {
    changed.push(describe(path, puzzle));
    gone.delete(path);
  }
  for (const batch of batches(changed)) await store.write((db) => recordFiles(db, batch));
  for (const batch of batches([...gone])) await store.write((db) => markMissing(db, batch));
}

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
