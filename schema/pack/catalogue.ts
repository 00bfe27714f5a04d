import type { Kind, Puzzle } from '../puz/puzzle.ts';

/** What an export tells its player, as JSON in the page's `<script id="catalogue">`. */
export interface Catalogue {
  version: 1;
  gift: boolean;
  /** The address of the puzzle to open first. */
  landing: string;
  /** The kinds whose code the export holds. */
  kinds: Kind[];
  /** Newest first. */
  puzzles: CatalogueEntry[];
  /** The URL of each distinct picture, so that a gift holds one that is used twice only once. */
  pictures: string[];
  /** The URL of each data file that the rules read, by name. */
  assets: Record<string, string>;
}

export interface CatalogueEntry {
  address: string;
  id: string;
  puzzle: Puzzle;
  /** For each image path of the puzzle, its index in the catalogue's `pictures`. */
  images: Record<string, number>;
}

/** The player in a gift, as gzipped JSON in base64 in the page's `<script id="code">`. */
export interface GiftCode {
  entry: string;
  /** Modules and workers, by the names under which they refer to each other. */
  scripts: Record<string, string>;
  styles: string;
}
