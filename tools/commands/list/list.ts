import { existsSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { summariseErrors } from '../../../schema/diagnostic.ts';
import { InputError } from '../../../schema/errors.ts';
import { factsOf, loadMaker } from '../../../schema/kinds/kinds.ts';
import { type Settings, settingsOf } from '../../../schema/make/revise.ts';
import { printable } from '../../../schema/messages/wording.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { diskTree, toTreePath } from '../../library/disk-tree.ts';
import { Library } from '../../library/library.ts';
import { nameOfFile, puzPath } from '../../library/names.ts';
import { existingAt, type Located, locate } from '../../library/open.ts';
import { placesOf } from '../../library/sources.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import type { ListedPuzzle as Entry } from '../../manifest/read.ts';
import {
  checkArgument,
  checkOptions,
  forEachWithProgress,
  WORK_OPTIONS,
  type WorkOptions,
} from '../../system/calls.ts';
import { isFolder } from '../../system/files.ts';
import { isManifest, pathOf } from '../targets.ts';

export interface ListedPuzzle {
  /** What `edit` and `remove` call it. */
  name: string;
  /** The absolute path of the .puz file. */
  path: string;
  /** These four are absent when the file's own lines have an error, and the title also when it has none. */
  kind?: Kind;
  title?: string;
  /** Its size in a few words, such as "4×4". */
  shape?: string;
  /** The options of `make`, as far as they are known. */
  options?: Settings;
  /** The absolute path of the file that it was made from, if that is remembered. */
  source?: string;
  /** Why it cannot be played. */
  error?: string;
}

export interface Listing {
  /** By name, with numbers in their order. */
  puzzles: ListedPuzzle[];
  /** The absolute paths of the pictures under `Images/` that no puzzle uses. */
  unusedImages: string[];
  /** The absolute paths of other programs' .puz files. Absent if there are none. */
  passedOver?: string[];
}

const IMAGES = 'Images/**/*.{gif,png,jpg,jpeg,webp,avif,bmp}';

/** What a library holds. It changes nothing. */
export async function list(target = '.', options: WorkOptions = {}): Promise<Listing> {
  checkArgument('library', target, 'a path');
  checkOptions(options, WORK_OPTIONS);
  const path = await pathOf(target);
  const library = isManifest(path) ? dirname(path) : path;
  if (!isFolder(library))
    throw new InputError(
      'notAFolder',
      `${printable(target)} is a file. Give the folder that holds puzzles/ and Images/.`,
    );

  const entries = await manifestEntries(library);
  const tree = diskTree();
  const realPathOf = (file: string): Promise<string | undefined> => tree.realPath(toTreePath(file));
  const puzzles: ListedPuzzle[] = [];
  const passedOver: string[] = [];
  const used = new Set<string | undefined>();
  await forEachWithProgress(await new Library(library).list(), options, async (file) => {
    const located = await locate(file, tree);
    if (located.reading.diagnostics[0]?.code === 'other-format') return void passedOver.push(file);
    puzzles.push(await describe(file, located, entries.get(located.path)));
    // There is no telling which images a broken puzzle will need, so it counts as using their whole folders.
    const paths = located.reading.sound
      ? located.imagePaths
      : [...located.imagePaths.map(posix.dirname), `Images/${nameOfFile(file)}`];
    for (const path of paths) used.add(await realPathOf(join(located.library, path)));
  });
  for (const { source } of puzzles) if (source) used.add(await realPathOf(source));
  used.delete(undefined);

  const unusedImages: string[] = [];
  for (const path of await glob(IMAGES, { cwd: library, caseSensitiveMatch: false })) {
    const file = resolve(library, path);
    if (!used.has(await realPathOf(file)) && !used.has(await realPathOf(join(file, '..'))))
      unusedImages.push(file);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    puzzles: puzzles.sort((a, b) => compare(a.name, b.name)),
    unusedImages: unusedImages.sort(compare),
    ...(passedOver.length > 0 && { passedOver }),
  };
}

/** The recipes of built puzzles, by the paths of their files. */
async function manifestEntries(library: string): Promise<Map<string, Entry>> {
  const manifest = join(library, MANIFEST);
  if (!existsSync(manifest)) return new Map();
  const { puzzles } = await (await import('../../manifest/read.ts')).readManifest(manifest);
  return new Map(puzzles.map((entry) => [puzPath(entry.name), entry]));
}

async function describe(path: string, located: Located, entry: Entry | undefined): Promise<ListedPuzzle> {
  const { reading, library } = located;
  const name = nameOfFile(path);
  const fault = !reading.sound && { error: summariseErrors(located.path, reading.diagnostics) };
  const existing = existingAt(located);
  if (!existing) return { name, path, ...fault };
  const { puzzle, record } = existing;
  const remembered = record.recipe?.source ? placesOf(library, record.recipe.source) : [];
  const places = entry?.source ? [resolve(library, entry.source)] : remembered;
  const asked = entry?.kind === puzzle.kind ? entry.options : existing.asked;
  return {
    name,
    path,
    kind: puzzle.kind,
    title: puzzle.title,
    shape: factsOf(puzzle.kind).shape(puzzle),
    options: settingsOf({ ...existing, asked }, await loadMaker(puzzle.kind)),
    ...(places.length > 0 && { source: places.find(existsSync) ?? places[0] }),
    ...fault,
  };
}
