// What a static site's player reads. The page only lists the puzzles, so that one board costs the same on any site.
import type { CardAnswer } from '../api/responses.ts';
import type { Puzzle } from '../puz/puzzle.ts';
import type { Catalogue, CatalogueEntry } from './catalogue.ts';

export interface SiteCatalogue extends Omit<Catalogue, 'puzzles' | 'pictures'> {
  /** A collection in its order, then the rest, newest first. */
  puzzles: Slot[];
  /** The URL of a `SiteCard` for each of `puzzles`. */
  cards: string;
}

/** What the page itself says of a puzzle. */
export interface Slot extends Omit<CatalogueEntry, 'id' | 'puzzle' | 'images'> {
  /** Only for a step of a hunt, whose progress is kept under it. */
  id?: string;
  /** The URL of its `SitePuzzle`. */
  file: string;
}

export interface SitePuzzle {
  id: string;
  puzzle: Puzzle;
  /** The URL for each of its image paths. */
  images: Record<string, string>;
  /** The URL of what its card shows. */
  cardImage?: string;
}

export function picturesOf({ images, cardImage }: SitePuzzle): string[] {
  return [...Object.values(images), ...(cardImage ? [cardImage] : [])];
}

/** What a gallery needs to show and find a puzzle. */
export interface SiteCard {
  id: string;
  card: CardAnswer;
  searchText: string;
}

/** The name of the page's `<meta>` that gives the URL of its `OfflineList`. */
export const OFFLINE_LIST = 'offline-list';

export interface OfflineList {
  version: 1;
  /** Changes with any file of the export. */
  digest: string;
  /** The service worker's URL, which changes with its code. */
  worker: string;
  /** What every visitor keeps: the player and, on a small site, every puzzle. */
  files: string[];
  /** Kept too by a browser that has none of its own. */
  heicDecoder: string[];
}

/** Files in these folders are named after their contents, so they never change. */
export function isHashed(path: string): boolean {
  return /^(assets|media)\//.test(path);
}

/** File systems take 255. */
const LONGEST_NAME = 200;

/**
 * Where a site has the page that previews a puzzle's link, in characters that every host and file system takes.
 * A name that is too long for that has none.
 */
export function linkPagePath(address: string): string | undefined {
  const name = address.replace(/[^a-zA-Z\d-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
  return name.length <= LONGEST_NAME ? `p/${name}.html` : undefined;
}

/** The one page of a server that other sites may frame. */
export const EMBED_PATH = 'embed';
