import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { publicPartOf } from '../../../schema/api/collection.ts';
import type { Door } from '../../../schema/api/doors.ts';
import { CLASSIC_DEFAULT, cleanName, matcherFor, pathKey, stemOf } from '../../../schema/api/matching.ts';
import type { FirstPuzzle } from '../../../schema/api/responses.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import { PuzzleFiles } from '../../library/puzzle-files.ts';
import { type Collection, NO_COLLECTION } from '../../manifest/collection.ts';
import { packagePath } from '../../package-path.ts';
import { HttpError } from '../http/requests.ts';
import {
  type Catalogue,
  type Catalogued,
  doorOf,
  isHidden,
  LiveCollection,
  type Lookup,
  PAGE_SIZE,
  type Page,
  type PageQuery,
  pageOf,
} from './catalogue.ts';
import {
  dropForeignTwins,
  FolderWatch,
  hasSamplesMark,
  type Listing,
  listingOf,
  markSamples,
  newestFirst,
  SAMPLE_FILES,
  SAMPLE_PATHS,
  take,
  takeFrom,
} from './folder.ts';

interface Entry {
  files: PuzzleFiles;
  path: string;
  address: string;
}

/**
 * `play`'s catalogue: every puzzle in the library, by name, as the folder is now. It needs no database.
 * The folder is listed again only when it has changed, and a puzzle is read only when a request reaches it.
 */
export class HomeCatalogue implements Catalogue {
  private readonly own: PuzzleFiles;
  private readonly samples = new PuzzleFiles(packagePath(''));
  private readonly asked: string | undefined;
  private readonly live: LiveCollection;
  /** The one that `listing` is in the order of. */
  private ordered: Collection = NO_COLLECTION;
  private readonly inTurn = pLimit(1);
  private watch: FolderWatch | undefined;
  private listing: Listing;
  /** Empty in a library that has had puzzles of its own from the start. */
  private offeredSamples = listingOf(this.samples, []);
  private offersSamples: boolean;

  /** `asked` is the .puz file named on the command line. It opens even before its day, so that its maker can try it. */
  constructor(library: string, asked?: string) {
    this.own = new PuzzleFiles(library);
    this.live = new LiveCollection(library);
    this.listing = listingOf(this.own, []);
    this.offersSamples = hasSamplesMark(library);
    this.asked = asked && this.own.pathOf(asked);
  }

  async firstPuzzle(): Promise<FirstPuzzle> {
    const { about, hasDoors, paths } = await this.live.current();
    const told = publicPartOf(about);
    if (this.asked) return { ...told, landing: await this.addressOf(this.asked), landingWasAsked: true };
    // A calendar starts on its doors.
    if (hasDoors && !about.sequence) return told;
    const [own, samples] = await this.shown();
    const classics = [...own.paths].filter(([address]) => pathKey(stemOf(address)) === CLASSIC_DEFAULT);
    const collected = paths.filter((path) => own.addresses.has(path));
    const [first] = await take(1, own, [
      ...collected,
      ...classics.map(([, path]) => path),
      ...own.addresses.keys(),
    ]);
    return { ...told, landing: (first ?? (await takeFrom([samples], 1))[0])?.address };
  }

  async page({ search, page }: PageQuery): Promise<Page<Catalogued | Door>> {
    const listings = await this.shown();
    let earlier = (page - 1) * PAGE_SIZE;
    if (search)
      return pageOf(
        (await takeFrom(listings, earlier + PAGE_SIZE + 1, this.openAnd(matcherFor(search)))).slice(earlier),
      );

    const rows: Catalogued[] = [];
    for (const listing of listings) {
      const paths = this.listedIn(listing);
      // Earlier pages are only counted, so their last readings will do.
      while (earlier > 0) {
        const { done, value: path } = paths.next();
        if (done) break;
        earlier -= listing.files.wasSound(path) ? 1 : (await take(1, listing, [path])).length;
      }
      if (rows.length <= PAGE_SIZE) rows.push(...(await take(PAGE_SIZE + 1 - rows.length, listing, paths)));
    }
    return pageOf(rows.map((puzzle) => this.doorOf(puzzle) ?? puzzle));
  }

  /** A name may also be a file's path, a title or an identity. */
  async find(name: string, lookup: Lookup = {}): Promise<Catalogued> {
    const { lately } = lookup;
    const known = lately ? this.byAddress(name) : undefined;
    // A puzzle that was being replaced during one look is back by the next.
    const entry = known ?? (await this.lookUp(name)) ?? (await this.lookUp(name));
    if (entry) {
      const { files, path, address } = entry;
      if (files === this.own && path !== this.asked) await this.live.checkOpen(path, lookup);
      const puzzle = await (lately ? files.recall(path) : files.read(path));
      const isSample = SAMPLE_FILES.includes(puzzle.file) && puzzle.library !== resolve(this.own.library);
      return { address, isSample, ...puzzle };
    }

    const key = pathKey(cleanName(name));
    const isMeant = ({ id, puzzle }: Catalogued): boolean =>
      id === name || [titleOf(puzzle), puzzle.name].some((title) => pathKey(title) === key);
    const [meant] = await takeFrom(await this.shown(), 1, this.openAnd(isMeant));
    if (meant) return this.find(meant.address);
    throw new HttpError(404, coded('noSuchFile', { name: name.trim() }), name.trim() || 'Load');
  }

  collection(): Promise<Collection> {
    return this.live.current();
  }

  async addressOf(path: string): Promise<string> {
    return (await this.refresh()).addresses.get(path) ?? path;
  }

  /** A puzzle from disk shares its scores with the same puzzle in the library. */
  diskPuzzleId(id: string): string {
    return id;
  }

  uploadName(wanted: string): string {
    return wanted;
  }

  async add(file: string): Promise<{ address: string; listed: boolean }> {
    return { address: await this.addressOf(this.own.pathOf(file)), listed: true };
  }

  close(): Promise<void> {
    return this.inTurn(() => this.stopWatching());
  }

  private doorOf({ file }: Catalogued): Door | undefined {
    const path = this.own.pathOf(file);
    return path === this.asked ? undefined : doorOf(this.ordered, path);
  }

  private openAnd(matches: (puzzle: Catalogued) => boolean): (puzzle: Catalogued) => boolean {
    return (puzzle) => {
      const path = this.own.pathOf(puzzle.file);
      return matches(puzzle) && (path === this.asked || !isHidden(this.ordered, path, true));
    };
  }

  private *listedIn({ files, addresses }: Listing): Generator<string> {
    for (const path of addresses.keys()) {
      if (files !== this.own || !isHidden(this.ordered, path, false)) yield path;
    }
  }

  private refresh(): Promise<Listing> {
    return this.inTurn(async () => {
      const collection = await this.live.current();
      if (collection === this.ordered && this.watch?.hasChanged() === false) return this.listing;
      this.stopWatching();
      // Started first, so that it notices a change during the listing.
      this.watch = new FolderWatch(this.own.library);
      const times = await this.own.list().catch((error: unknown) => {
        this.stopWatching();
        throw error;
      });
      await dropForeignTwins(this.own, times);
      // The file that was asked for may have another extension, or lie where a search does not look.
      if (this.asked && !times.has(this.asked)) times.set(this.asked, this.own.modified(this.asked));
      const paths = newestFirst(this.own, times).sort((a, b) => collection.rankOf(a) - collection.rankOf(b));
      this.ordered = collection;
      this.listing = listingOf(this.own, paths);
      return this.listing;
    });
  }

  private stopWatching(): void {
    this.watch?.close();
    this.watch = undefined;
  }

  /** The library's files, and then the samples if it has ever been without a sound puzzle. */
  private async shown(): Promise<[Listing, Listing]> {
    const own = await this.refresh();
    if (!this.offersSamples && (await takeFrom([own], 1)).length === 0) {
      this.offersSamples = true;
      // In a library that cannot be written, they stay until the server stops.
      await markSamples(this.own.library).catch(() => {});
    }
    this.offeredSamples = listingOf(this.samples, this.offersSamples ? SAMPLE_PATHS : [], own);
    return [own, this.offeredSamples];
  }

  private async lookUp(name: string): Promise<Entry | undefined> {
    await this.shown();
    return this.byAddress(name) ?? this.byFileName(cleanName(name));
  }

  private byAddress(address: string): Entry | undefined {
    for (const { files, paths } of [this.listing, this.offeredSamples]) {
      const path = paths.get(address);
      if (path) return { files, path, address };
    }
    return undefined;
  }

  /** Only ever picks among the files that were listed, so no typed path can reach another. */
  private byFileName(name: string): Entry | undefined {
    const all = [this.listing, this.offeredSamples].flatMap(({ files, addresses }) =>
      [...addresses.keys()].sort().map((path) => ({ files, path, address: addresses.get(path) ?? path })),
    );
    const path = this.own.pathOf(resolve(this.own.library, name));
    return (
      all.find((entry) => entry.path === path) ??
      all.find((entry) => pathKey(entry.path) === pathKey(path)) ??
      all.find((entry) => pathKey(stemOf(entry.path)) === pathKey(name))
    );
  }
}
