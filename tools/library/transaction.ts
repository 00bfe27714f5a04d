import { lstatSync, readFileSync, realpathSync, renameSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { isError } from '../../schema/diagnostic.ts';
import { InputError } from '../../schema/errors.ts';
import type { Made } from '../../schema/make/maker.ts';
import { checkPuzzle } from '../../schema/puz/check.ts';
import { foldName, isPuzName } from '../../schema/puz/paths/file-tree.ts';
import { MAX_PUZ_BYTES } from '../../schema/puz/read.ts';
import { writePuz } from '../../schema/puz/write.ts';
import { isPresent, isSameFile } from '../system/files.ts';
import { type Content, checkOutsidePackage, modeOf, stage, withStaging } from '../system/write.ts';
import { type LoggedEdit, newNote } from './edit-log.ts';
import {
  findOwnFiles,
  formatRecord,
  hashesOf,
  holds,
  recordNameOf,
  recordPath,
  type StoredRecipe,
} from './made-files.ts';
import { checkName, isUploadName, nameOfFile, puzPath, sourceInTheWay, taken } from './names.ts';
import { isSite, STATE_FOLDER } from './state.ts';
import type { LibrarySurvey } from './survey.ts';
import { type Arrival, type Departure, newAsideFolder, swap } from './swap.ts';

interface InstallOptions {
  force?: boolean;
  /** To be remembered for `edit`. */
  recipe?: StoredRecipe;
  /** Files that may be deleted, beside those that `make` remembers writing here. */
  own?: readonly string[];
}

interface RemoveOptions extends Pick<InstallOptions, 'own'> {
  /** Destroys nothing, and moves the puzzle into this folder with those of its images that no other uses. */
  bin?: { folder: string; images: readonly string[] };
}

/**
 * The changes that `Library.transact` is to make. Nothing is written until it ends, so the disk still shows the
 * library as it was. Paths are relative to the library, with forward slashes.
 */
export class Transaction {
  readonly root: string;
  /** The absolute path of the folder that will hold the files which were set aside, if any were. */
  asideFolder: string | undefined;
  private readonly survey: LibrarySurvey;
  private readonly departures: Departure[] = [];
  /** The folded paths of `departures`. */
  private readonly vacated = new Set<string>();
  private readonly destinations = new Set<string>();
  private readonly arrivals = new Map<string, Arrival>();
  /** By their real paths, the files that links lead to. They may lie outside, where a journal may not reach. */
  private readonly linked = new Map<string, Content>();
  private readonly edits: LoggedEdit[] = [];
  /** The .puz files that `install` and `remove` have dealt with, and whether each will be there. */
  private readonly puzzles = new Map<string, boolean>();
  private aside: string | undefined;

  constructor(root: string, survey: LibrarySurvey) {
    this.root = root;
    this.survey = survey;
  }

  /** Validates a puzzle and puts it into `puzzles/`. It resolves to its absolute path, and to `asideFolder`. */
  async install(
    made: Made,
    { force = false, recipe, own = [] }: InstallOptions = {},
  ): Promise<{ file: string; setAside?: string }> {
    const { name } = made.puzzle;
    const puz = puzPath(name);
    const files = new Map([...made.files, [puz, validatedPuz(made)]]);
    checkName(this.root, name, force, this.survey);
    const ours = new Set([...findOwnFiles(this.root, name), ...own]);
    const leaving = [...new Set([puz, ...ours, ...files.keys()])].filter((path) => this.has(path));
    const users = await this.findImageUsers(leaving, puz);
    for (const path of leaving) {
      const content = files.get(path);
      if (content && holds(join(this.root, path), content)) this.delete(path);
      else if (content && users.has(path)) throw taken(`${path} is used by ${users.get(path)}.`);
      // A puzzle that shares some images may rely on others that it does not name, such as the covered corner.
      else if (!content && users.size > 0) continue;
      else if (this.spares(path, recipe?.source?.absolute, content !== undefined)) continue;
      else if (ours.has(path)) this.delete(path);
      else if (this.has(puz)) this.setAside(path, name);
      else throw taken(`${path} is in the way, and make did not write it.`);
    }
    this.write(recordPath(name), formatRecord({ files: hashesOf(files), recipe }));
    for (const [path, content] of files) this.write(path, content);
    this.puzzles.set(puz, true);
    // No puzzle has had an upload's name before.
    if (!this.has(puz) && !isUploadName(name)) this.log({ from: puz, to: puz, isNew: true });
    return { file: resolve(this.root, puz), setAside: this.asideFolder };
  }

  /**
   * Takes a puzzle out, and resolves to the images that leave with it. Without a bin, only the files that we wrote
   * are deleted: a .puz that someone has changed is set aside, and their images stay.
   */
  async remove(puz: string, { own = [], bin }: RemoveOptions = {}): Promise<string[]> {
    const record = recordPath(recordNameOf(puz));
    const ours = bin ? [] : [...new Set([...findOwnFiles(this.root, recordNameOf(puz)), ...own])];
    const images = await this.findUnshared(bin?.images ?? ours, puz);
    for (const path of [puz, ...images, record].filter((path) => this.has(path))) {
      if (bin) this.move(path, `${bin.folder}/${path}`);
      else if (path === record || ours.includes(path)) this.delete(path);
      else this.setAside(path, nameOfFile(puz));
    }
    if (bin) this.log({ from: puz, to: `${bin.folder}/${puz}` });
    this.puzzles.set(puz, false);
    return images;
  }

  /** For each of `images` that a puzzle other than `puz` uses, that puzzle. Those that are being removed do not count. */
  findImageUsers(images: readonly string[], puz: string): Promise<Map<string, string>> {
    return this.survey.findImageUsers(images, (path) => path === puz || this.puzzles.has(path));
  }

  /** Those of a puzzle's images that may go when it does: under `Images/`, in folders that no other puzzle uses. */
  async findUnshared(images: readonly string[], puz: string): Promise<string[]> {
    const paths = images.filter((image) => /^images\//i.test(image) && this.has(image));
    const shared = new Set([...(await this.findImageUsers(paths, puz)).keys()].map(posix.dirname));
    return paths.filter((image) => !shared.has(posix.dirname(image)));
  }

  /** Whether `path` must stay because it is the `source` of what replaces it. Throws if its place is needed. */
  spares(path: string, source: string | undefined, isNeeded: boolean): boolean {
    if (source === undefined || !isSameFile(join(this.root, path), source)) return false;
    if (!isNeeded) return true;
    throw sourceInTheWay(path);
  }

  has(path: string): boolean {
    return isPresent(join(this.root, path));
  }

  /** Adds a file of our own, or replaces one. A link in its place is replaced too. */
  write(path: string, content: Content): void {
    if (this.has(path) && !this.vacated.has(foldName(path))) this.delete(path);
    this.arrivals.set(path, { content, mode: modeOf(join(this.root, path)) });
  }

  /** Changes a file of the user's, which keeps its permissions and stays a link if it is one. `keep` sets a copy aside. */
  rewrite(path: string, content: Content, { to = path, keep = false } = {}): void {
    const file = join(this.root, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) {
      checkOutsidePackage(file);
      this.linked.set(realpathSync(file), content);
      if (keep) this.write(this.asidePath(path, nameOfFile(path)), readFileSync(file));
      if (to !== path) this.move(path, to);
      return;
    }
    if (keep) this.setAside(path, nameOfFile(path));
    else if (stats) this.delete(path);
    this.arrivals.set(to, { content, mode: modeOf(file) });
  }

  delete(path: string): void {
    this.vacated.add(foldName(path));
    this.departures.push({ path });
  }

  /** Of several files that are moved to one place, the first arrives and the others stay. */
  move(path: string, to: string): void {
    if (this.destinations.has(to)) return;
    this.vacated.add(foldName(path));
    this.destinations.add(to);
    this.departures.push({ path, keepAt: to });
  }

  /** Keeps a file that is not ours to delete, in a folder that is named after its puzzle. */
  setAside(path: string, name: string): void {
    this.move(path, this.asidePath(path, name));
  }

  /** Tells a site of the change, when it next looks. */
  log(edit: LoggedEdit): void {
    this.edits.push(edit);
  }

  /** For `Library.transact` alone. */
  async commit(): Promise<void> {
    if (this.edits.length > 0 && isSite(this.root)) this.write(...newNote(this.edits));
    // A .puz file leaves first and arrives last, so whoever finds it also finds its images.
    const turnOf = ({ path, keepAt = '' }: Departure): number => (isPuzzle(keepAt) ? 1 : -isPuzzle(path));
    const remove = this.departures.toSorted((a, b) => turnOf(a) - turnOf(b));
    const add = [...this.arrivals]
      .filter(([path]) => !this.destinations.has(path))
      .sort(([a], [b]) => +isPuzzle(a) - +isPuzzle(b));
    const touched = [...this.destinations, ...this.arrivals.keys(), ...remove.map(({ path }) => path)];
    const isFollowed = touched.filter(isPuzzle).every((path) => this.puzzles.has(path));
    await withLinked([...this.linked], () => {
      if (touched.length > 0) this.survey.follow(this.puzzles, () => swap(this.root, remove, new Map(add)));
    });
    if (!isFollowed || this.linked.size > 0) this.survey.forget();
  }

  private asidePath(path: string, name: string): string {
    this.aside ??= newAsideFolder(name);
    this.asideFolder = resolve(this.root, this.aside);
    return `${this.aside}/${path}`;
  }
}

function isPuzzle(path: string): boolean {
  return isPuzName(posix.basename(path)) && !path.startsWith(`${STATE_FOLDER}/`);
}

/** Stages each file beside itself before `change` runs, so that only a rename is left to do afterwards. */
async function withLinked([first, ...rest]: [string, Content][], change: () => void): Promise<void> {
  if (!first) return change();
  const [file, content] = first;
  await withStaging(dirname(file), async (staging) => {
    stage(join(staging, 'file'), content, { mode: modeOf(file) });
    await withLinked(rest, change);
    renameSync(join(staging, 'file'), file);
  });
}

function validatedPuz({ puzzle }: Made): Uint8Array {
  const faults = checkPuzzle(puzzle).filter(isError);
  if (faults.length > 0)
    throw new InputError('invalidPuzzle', faults.map(({ message }) => message).join('\n'));
  const puz = Buffer.from(writePuz(puzzle));
  if (puz.length > MAX_PUZ_BYTES) {
    throw new InputError(
      'puzTooLarge',
      `${puzPath(puzzle.name)} would be over ${MAX_PUZ_BYTES / 1024} kB. Use less text.`,
    );
  }
  return puz;
}
