import { stemOf } from '../../../schema/api/matching.ts';
import type { Catalogued } from './catalogue.ts';
import type { PuzzleFiles } from './puzzle-files.ts';
import { SAMPLE_FILES } from './samples.ts';

/** Some .puz files of one folder, in the gallery's order. */
export interface Listing {
  files: PuzzleFiles;
  /** By path. */
  addresses: Map<string, string>;
  /** By address. */
  paths: Map<string, string>;
}

export function newestFirst(files: PuzzleFiles, times: Map<string, number>): string[] {
  // The samples' times are an accident of installing. In a checkout they follow the user's own puzzles.
  const samples = SAMPLE_FILES.map((file) => files.pathOf(file));
  return [...times]
    .map(([path, modified]) => ({ path, modified, rank: samples.indexOf(path), stem: stemOf(path) }))
    .sort((a, b) => a.rank - b.rank || b.modified - a.modified || a.stem.localeCompare(b.stem))
    .map(({ path }) => path);
}

/** An address is the file's name, or its whole path when two files share a name. Samples give way to `own`. */
export function listingOf(files: PuzzleFiles, paths: readonly string[], own?: Listing): Listing {
  const uses = new Map<string, number>();
  for (const stem of paths.map(stemOf)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const listing: Listing = { files, addresses: new Map(), paths: new Map() };
  for (const path of paths) {
    const name = uses.get(stemOf(path)) === 1 ? stemOf(path) : path;
    const address = own?.paths.has(name) ? `${name} (sample)` : name;
    listing.addresses.set(path, address);
    listing.paths.set(address, path);
  }
  return listing;
}

/** As `take`, of whole listings one after another. */
export async function takeFrom(
  listings: Listing[],
  count: number,
  matches?: (puzzle: Catalogued) => boolean,
): Promise<Catalogued[]> {
  const taken: Catalogued[] = [];
  for (const listing of listings) {
    if (taken.length < count)
      taken.push(...(await take(count - taken.length, listing, listing.addresses.keys(), matches)));
  }
  return taken;
}

/** The first `count` sound puzzles among `paths` that match. It reads no further than it must. */
export async function take(
  count: number,
  { files, addresses }: Listing,
  paths: Iterable<string>,
  matches: (puzzle: Catalogued) => boolean = () => true,
): Promise<Catalogued[]> {
  const taken: Catalogued[] = [];
  for await (const [path, puzzle] of files.recallSound(paths)) {
    const catalogued = { ...puzzle, address: addresses.get(path) ?? path };
    if (matches(catalogued)) taken.push(catalogued);
    if (taken.length === count) break;
  }
  return taken;
}
