import { resolve } from 'node:path';
import { CLASSIC_DEFAULT, cleanName, matcherFor, pathKey, stemOf } from '../../../schema/api/matching.ts';
import type { FirstPuzzle } from '../../../schema/api/responses.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import { packagePath } from '../../package-path.ts';
import { HttpError } from '../http/http-error.ts';
import {
  type Catalogue,
  type Catalogued,
  PAGE_SIZE,
  type Page,
  type PageQuery,
  pageOf,
} from './catalogue.ts';
import { PuzzleFiles } from './puzzle-files.ts';

/** The puzzles that ship with the package, in the order that the gallery shows them. `play` opens on the first. */
const SAMPLE_PATHS: readonly string[] = [
  'dandelion',
  'picos-jigsaw',
  'wordless',
  'fifteen',
  'picos',
  'life',
  'wine',
  'aitzgorri',
  'life-jigsaw',
  'space-words',
].map((name) => `puzzles/${name}.puz`);
const SAMPLE_FILES = SAMPLE_PATHS.map(packagePath);

interface Entry {
  files: PuzzleFiles;
  path: string;
  address: string;
}

/** `play`'s catalogue: every puzzle in the library, by name, as the folder is now. It needs no database. */
export class HomeCatalogue implements Catalogue {
  private readonly own: PuzzleFiles;
  private readonly samples = new PuzzleFiles(packagePath(''));
  private readonly asked: string | undefined;
  private entries: Entry[] = [];
  /** Once offered, samples stay playable, so that making a first puzzle does not end a game on one. */
  private offeredSamples: Entry[] = [];

  /** `asked` is the .puz file named on the command line. */
  constructor(library: string, asked?: string) {
    this.own = new PuzzleFiles(library);
    this.asked = asked && this.own.pathOf(asked);
  }

  async firstPuzzle(): Promise<FirstPuzzle> {
    if (this.asked) return { landing: await this.addressOf(this.asked), landingWasAsked: true };
    const playable = await this.playable();
    const classic = playable.find(({ address }) => pathKey(stemOf(address)) === CLASSIC_DEFAULT);
    return { landing: (classic ?? playable[0])?.address };
  }

  async page({ search, page }: PageQuery): Promise<Page<Catalogued>> {
    const matches = (await this.playable()).filter(matcherFor(search));
    return pageOf(matches.slice((page - 1) * PAGE_SIZE));
  }

  async open(name: string): Promise<Catalogued> {
    await this.scan();
    const entry = this.byAddress(name) ?? this.byFileName(cleanName(name));
    if (entry) return { ...(await entry.files.read(entry.path)), address: entry.address };

    const key = pathKey(cleanName(name));
    const titled = (await this.playable()).find(({ puzzle }) =>
      [titleOf(puzzle), puzzle.name].some((title) => pathKey(title) === key),
    );
    if (titled) return this.open(titled.address);
    const message = `There is no puzzle file "${name.trim()}" in this library. Check the spelling.`;
    throw new HttpError(404, message, name.trim() || 'Load');
  }

  async find(address: string): Promise<Catalogued> {
    const entry = this.byAddress(address);
    return entry ? { ...(await entry.files.recall(entry.path)), address } : this.open(address);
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

  private async addressOf(path: string): Promise<string> {
    await this.scan();
    return this.entries.find((entry) => entry.path === path)?.address ?? path;
  }

  private async scan(): Promise<void> {
    const paths = await this.own.list();
    // The file that was asked for may have another extension, or lie where a search does not look.
    if (this.asked && !paths.includes(this.asked)) paths.push(this.asked);
    this.entries = entriesOf(this.own, paths);
  }

  /** The library's sound puzzles, else the samples; newest first. */
  private async playable(): Promise<Catalogued[]> {
    await this.scan();
    const own = await soundPuzzles(this.own, this.entries);
    if (own.length > 0) return own;
    this.offeredSamples = entriesOf(this.samples, SAMPLE_PATHS).map((sample) =>
      this.entries.some(({ address }) => address === sample.address)
        ? { ...sample, address: `${sample.address} (sample)` }
        : sample,
    );
    return soundPuzzles(this.samples, this.offeredSamples);
  }

  private byAddress(address: string): Entry | undefined {
    return [...this.entries, ...this.offeredSamples].find((entry) => entry.address === address);
  }

  /** Only ever picks among the files that a scan found, so no typed path can reach another. */
  private byFileName(name: string): Entry | undefined {
    const all = [...this.entries, ...this.offeredSamples];
    const path = this.own.pathOf(resolve(this.own.library, name));
    return (
      all.find((entry) => entry.path === path) ??
      all.find((entry) => pathKey(entry.path) === pathKey(path)) ??
      all.find((entry) => pathKey(stemOf(entry.path)) === pathKey(name))
    );
  }
}

/** A puzzle's address is its file's name, or its whole path when two files share a name. */
function entriesOf(files: PuzzleFiles, paths: readonly string[]): Entry[] {
  const uses = new Map<string, number>();
  for (const stem of paths.map(stemOf)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return paths.map((path) => ({ files, path, address: uses.get(stemOf(path)) === 1 ? stemOf(path) : path }));
}

async function soundPuzzles(files: PuzzleFiles, entries: Entry[]): Promise<Catalogued[]> {
  const sound = await files.recallSound(entries.map(({ path }) => path));
  const puzzles = entries.flatMap(({ path, address }) => {
    const puzzle = sound.get(path);
    return puzzle ? [{ ...puzzle, address }] : [];
  });
  // The samples' times are an accident of installing. In a checkout they follow the user's own puzzles.
  const rank = ({ file }: Catalogued): number => SAMPLE_FILES.indexOf(file);
  return puzzles.sort(
    (a, b) => rank(a) - rank(b) || b.modified - a.modified || a.address.localeCompare(b.address),
  );
}
