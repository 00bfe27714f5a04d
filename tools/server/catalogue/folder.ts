import { existsSync, type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { stemOf } from '../../../schema/api/matching.ts';
import { isPuzName, mayHoldPuzzles } from '../../../schema/puz/paths/file-tree.ts';
import { isForeign } from '../../library/open.ts';
import type { PuzzleFiles } from '../../library/puzzle-files.ts';
import { makeStateFolder, statePath } from '../../library/state.ts';
import { packagePath } from '../../package-path.ts';
import { stampOf } from '../../system/files.ts';
import { writeWhole } from '../../system/write.ts';
import type { Catalogued } from './catalogue.ts';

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

/** A crossword that was imported has the name of the other program's file, which must not take its address. */
export async function dropForeignTwins(files: PuzzleFiles, times: Map<string, number>): Promise<void> {
  const uses = countStems([...times.keys()]);
  for (const path of times.keys())
    if (uses.get(stemOf(path)) !== 1 && (await isForeign(join(files.library, path)))) times.delete(path);
}

function countStems(paths: readonly string[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const stem of paths.map(stemOf)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return uses;
}

/** An address is the file's name, or its whole path when two files share a name. Samples give way to `own`. */
export function listingOf(files: PuzzleFiles, paths: readonly string[], own?: Listing): Listing {
  const uses = countStems(paths);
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

/** The puzzles that ship with the package, in the order that the gallery shows them. `play` opens on the first. */
export const SAMPLE_PATHS: readonly string[] = [
  'dandelion',
  'picos-jigsaw',
  'animal-search',
  'wordless',
  'fifteen',
  'garden-crossword',
  'picos',
  'life',
  'wine',
  'aitzgorri',
  'life-jigsaw',
  'space-words',
].map((name) => `puzzles/${name}.puz`);
export const SAMPLE_FILES = SAMPLE_PATHS.map(packagePath);
/** Says that a library began with the samples. They then stay, so that a first puzzle does not end a game on one. */
const SAMPLES_MARK = 'samples.json';

export function hasSamplesMark(library: string): boolean {
  return existsSync(statePath(library, SAMPLES_MARK));
}

export async function markSamples(library: string): Promise<void> {
  makeStateFolder(library);
  await writeWhole(statePath(library, SAMPLES_MARK), `${JSON.stringify({ version: 1 })}\n`);
}

/**
 * Tells whether a library's .puz files have changed since it was made, without looking at each. A folder's own
 * time shows at once, even on a network disk, that a file came or went. Only a watcher sees one edited in place.
 */
export class FolderWatch {
  private readonly stamps = new Map<string, string>();
  private readonly watchers: FSWatcher[] = [];
  private isTouched = false;

  constructor(library: string) {
    this.add(library);
    for (const folder of subfoldersOf(library)) this.add(folder);
  }

  hasChanged(): boolean {
    return this.isTouched || [...this.stamps].some(([folder, stamp]) => stampOf(folder) !== stamp);
  }

  close(): void {
    for (const watcher of this.watchers) watcher.close();
  }

  private add(folder: string): void {
    this.stamps.set(folder, stampOf(folder));
    try {
      const watcher = watch(folder, { persistent: false }, (_event, name) => {
        this.isTouched ||= name === null || isPuzName(name);
      });
      watcher.on('error', () => {
        this.isTouched = true;
      });
      this.watchers.push(watcher);
    } catch {
      // This disk cannot be watched. A file that is edited in place then only keeps its place in the order.
    }
  }
}

function subfoldersOf(library: string): string[] {
  try {
    return readdirSync(library, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && mayHoldPuzzles(entry.name))
      .map(({ name }) => join(library, name));
  } catch {
    return [];
  }
}
