import type { Door } from '../../../schema/api/doors.ts';
import { doorAt, whyClosed } from '../../../schema/api/doors.ts';
import { type Course, Trail } from '../../../schema/api/hunt.ts';
import type { FirstPuzzle } from '../../../schema/api/responses.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { coded } from '../../../schema/messages/coded.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { type Collection, readCollection, stampOfCollection } from '../../manifest/collection.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import { HttpError } from '../http/requests.ts';
import type { Visitor } from '../http/visitors.ts';

export const PAGE_SIZE = 24;

export type PageQuery = Requests['pageQuery'];

export interface Catalogued extends LibraryPuzzle {
  /** What opens the puzzle: its name under `play`, its link under `serve`. */
  address: string;
  /** Only under `serve`, where it is the address again. */
  link?: string;
  /** Whether a site shows it to every visitor. */
  isListed?: boolean;
  /** The visitor who uploaded it to a site. */
  maker?: string | null;
  /** It belongs to the package, and not to the library. */
  isSample?: boolean;
}

export interface Page<Item> {
  items: Item[];
  hasMore: boolean;
}

export interface Upload {
  /** A visitor's id. */
  maker: string;
  listed: boolean;
  /** The disk space that the puzzle's files take. */
  bytes: number;
}

export interface Lookup {
  /** For the many requests of one page: it trusts the last reading while the .puz file is unchanged. */
  lately?: boolean;
  /** Whether the visitor has reached this step of a hunt. Without it, only what a newcomer has is found. */
  hasReached?(course: Course, step: number): boolean;
}

/** The puzzles that a visitor may see. Every route reaches puzzles through it, and through nothing else. None is given out before its day. */
export interface Catalogue {
  /** The puzzle that the player starts on, and the collection's title. */
  firstPuzzle(): Promise<FirstPuzzle>;
  /** The collection's puzzles in its order, then the rest, newest first. A search finds no closed one. Of a hunt, only the first step is listed. */
  page(query: PageQuery): Promise<Page<Catalogued | Door>>;
  /** A puzzle as it and its images are now, by address or by a name as someone would type it. Rejects with the cause. */
  find(name: string, lookup?: Lookup): Promise<Catalogued>;
  collection(): Promise<Collection>;
  /** That of the .puz file at this path in the library. */
  addressOf(path: string): Promise<string>;
  /** The id under which a puzzle that was opened from disk keeps its scores. */
  diskPuzzleId(id: string): string;
  /** The file name for an upload that asks for `wanted`. */
  uploadName(wanted: string): string;
  /** Adds a .puz file that has just been installed. Safe to repeat. */
  add(file: string, upload: Upload): Promise<{ address: string; listed: boolean }>;
}

/** Whether this visitor may edit, list and delete the puzzle. */
export function mayChange(
  { id, isOwner }: Visitor,
  { maker, isSample }: Pick<Catalogued, 'maker' | 'isSample'>,
): boolean {
  return !isSample && (isOwner || id === maker);
}

/** `rows` is the page and, when there is one, the first item of the next. */
export function pageOf<Item>(rows: Item[]): Page<Item> {
  return { items: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
}

/** A library's collection as it is now. It is the same object until the manifest or its lock file changes. */
export class LiveCollection {
  private readonly library: string;
  private reading: { stamp: string; collection: Promise<Collection> } | undefined;

  constructor(library: string) {
    this.library = library;
  }

  current(): Promise<Collection> {
    const stamp = stampOfCollection(this.library);
    if (this.reading?.stamp !== stamp) this.reading = { stamp, collection: readCollection(this.library) };
    return this.reading.collection;
  }

  /** Rejects with the cause if the .puz file at this path waits for its day, or for its turn in a hunt. */
  async checkOpen(path: string, { hasReached = isOpenToAll }: Lookup = {}): Promise<void> {
    const collection = await this.current();
    const [{ course }, step, door] = [collection, collection.stepOf(path), doorOf(collection, path)];
    if (course && step !== undefined) {
      if (!hasReached(course, step)) throw new HttpError(403, coded('stepShut'), MANIFEST);
    } else if (door) throw new HttpError(403, whyClosed(door), MANIFEST);
  }
}

/** By the server's clock and time zone. */
export function doorOf(collection: Collection, path: string): Door | undefined {
  return doorAt(Date.now(), collection.placeOf(path)?.opens);
}

function isOpenToAll(course: Course, step: number): boolean {
  return !new Trail(course, undefined, Date.now()).waitAt(step);
}

/** That a search finds a door or a step would say what is behind it. One card stands for all of a hunt. */
export function isHidden(collection: Collection, path: string, isSearch: boolean): boolean {
  const step = collection.stepOf(path);
  return isSearch ? step !== undefined || Boolean(doorOf(collection, path)) : Boolean(step);
}
