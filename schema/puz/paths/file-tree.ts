/**
 * The files that a puzzle is read from: a disk, a chosen folder or a zip.
 * Paths are absolute, with forward slashes and none at the end; the root is ''.
 */
export interface FileTree {
  /** Undefined for anything that is not a readable folder. */
  list(folder: string): Promise<Listing | undefined>;
  /** The path with its links followed; undefined when a link leads nowhere. */
  realPath(path: string): Promise<string | undefined>;
  /** This and `read` reject with an Error whose message finishes "cannot be read: …". */
  size(file: string): Promise<number>;
  read(file: string): Promise<Uint8Array>;
}

/** The names in a folder, grouped by `foldName`. */
export type Listing = ReadonlyMap<string, readonly string[]>;

/** What is left of a name on a disk that minds neither letter case nor Unicode form. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function listingOf(names: Iterable<string>): Listing {
  const listing = new Map<string, string[]>();
  for (const name of names) listing.set(foldName(name), [...(listing.get(foldName(name)) ?? []), name]);
  return listing;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Hidden files, such as the `._name.puz` that macOS leaves on other disks, are not puzzles. */
export function isPuzName(name: string): boolean {
  return /^[^.].*\.puz$/is.test(name);
}

/** False for the folders that programs fill, and that a search for puzzles passes by. */
export function mayHoldPuzzles(folderName: string): boolean {
  return !/^(\.|node_modules$|__MACOSX$)/.test(folderName);
}
