import { LRUCache } from 'lru-cache';
import { publicPartOf } from '../../../schema/api/collection.ts';
import type { Door } from '../../../schema/api/doors.ts';
import { cleanName, pathKey, stemOf } from '../../../schema/api/matching.ts';
import type { FirstPuzzle } from '../../../schema/api/responses.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { newUploadName } from '../../library/names.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { PuzzleFiles } from '../../library/puzzle-files.ts';
import type { Collection } from '../../manifest/collection.ts';
import type { Store } from '../../store/store.ts';
import { HttpError } from '../http/requests.ts';
import type { Visitor } from '../http/visitors.ts';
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
import { describe, isInLibrary, Links } from './links.ts';
import { type Filter, findPuzzle, type PuzzleRow, recordUpload, searchPuzzles } from './queries.ts';

type WithRow = Catalogued & { row: PuzzleRow; door: Door | undefined };

/** A link on its own, or at the end of a pasted address. */
const LINK = /(?:^|#\/(?:play|gift)\/|\/p\/)([0-9a-f]{32})(?:$|[/?]|\.html)/;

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
  private readonly links: Links;

  constructor(library: string, store: Store) {
    this.files = new PuzzleFiles(library);
    this.store = store;
    this.live = new LiveCollection(library);
    this.links = new Links(this.files, store, () => this.recentRows.clear());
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
    await this.links.followEdits();
    await this.links.scan();
    return this.select(query, {});
  }

  /** With `lately`, what another server changed a moment ago may not show yet. */
  async find(name: string, lookup: Lookup = {}): Promise<Catalogued> {
    const { lately } = lookup;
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
    await this.collection();
    const known = await this.store.read((db) => findPuzzle(db, filter));
    // A step that was added to a hunt has no link yet.
    if (!known) await this.links.scan();
    return (known ?? (await this.row(filter))).link;
  }

  /** Call it once a puzzle has been listed, unlisted or deleted. */
  async noteChange({ link, file }: Pick<PuzzleRow, 'link' | 'file'>): Promise<void> {
    this.recentRows.delete(link);
    await this.links.noteUnlisted(file);
  }

  /** Call it before the site opens. */
  start(): Promise<void> {
    return this.links.noteUnlisted();
  }

  /** Only for managing a puzzle, which may be done before its day. */
  async rowOf(link: string): Promise<PuzzleRow> {
    await this.collection();
    return this.row({ link });
  }

  /** Kept apart from the scores that `play` has recorded in this library, which a site never shows. */
  diskPuzzleId(id: string): string {
    return `disk:${id}`;
  }

  uploadName(): string {
    return newUploadName();
  }

  async add(file: string, { maker, listed, bytes }: Upload): Promise<{ address: string; listed: boolean }> {
    const path = this.files.pathOf(file);
    const row = { ...describe(path, await this.files.read(path)), maker, bytes };
    const address = await this.store.write((db) => recordUpload(db, { ...row, listed: listed ? 1 : 0 }));
    return { address, listed };
  }

  /** It first brings the rows up to date with the library's commands and its manifest. */
  async collection(): Promise<Collection> {
    await this.links.followEdits();
    const collection = await this.live.current();
    await this.links.followListing(collection);
    return collection;
  }

  /** An unlisted puzzle gets the same answer as one that does not exist. */
  private async row(filter: Filter): Promise<PuzzleRow> {
    const row = await this.store.read((db) => findPuzzle(db, filter));
    if (!row || !isInLibrary(row.file)) throw new HttpError(404, coded('noSuchPuzzle'), 'Load');
    if (row.vacated && (await this.links.settle(row.file))) return this.row(filter);
    this.recentRows.set(row.link, row);
    return row;
  }

  private async select(query: PageQuery, filter: Filter): Promise<Page<WithRow>> {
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
