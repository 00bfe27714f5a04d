import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Collection } from '../api/collection.ts';
import { InputError } from '../errors.ts';
import { withPaths } from '../puz/fields.ts';
import { folderOf, foldName, nameOf } from '../puz/paths/file-tree.ts';
import { puzzleName } from '../puz/paths/puzzle-name.ts';
import { writePuz } from '../puz/write.ts';
import { COLLECTION_FILE, formatCollection } from './collection-file.ts';
import {
  aboutExport,
  logoOf,
  type PuzzleToPack,
  pictureBytes,
  splitByCollection,
  withDistinctNames,
} from './contents.ts';
import { MAX_FILES, MAX_PUZZLES, MAX_ZIP_BYTES } from './limits.ts';
import { CREDITS_FILE, joinNotices, pictureCredits } from './player.ts';

/** Leaves room for the .puz files and the zip's own records. */
const MAX_PICTURE_MEGABYTES = Math.floor(MAX_ZIP_BYTES / 1e9) * 1000;

const LOGO_FILE = 'Images/logo.png';

/** Info-ZIP's `unzip` reads the names in a zip from MS-DOS by a code page, even those marked as UTF-8. */
const UNIX = 3;
const FILE_MODE = 0o100644;
const FOLDER_MODE = 0o040755;
/** Fixed, so that the same puzzles give the same bytes. A zip holds local times, so it names no zone. */
export const FILE_TIME = '2020-01-01T12:00';

/** A zipped library in the layout that `make` writes, whatever layouts the puzzles come from. */
export function packZip(chosen: PuzzleToPack[]): Uint8Array {
  checkZipSize(chosen.length, pictureBytes(chosen));
  const puzzles = withDistinctNames(chosen.map((puzzle) => ({ ...puzzle, name: puzzleName(puzzle.name) })));
  const entries: Zippable = { Images: [{}, { attrs: FOLDER_MODE << 16 }] };
  for (const { name, puzzle, images } of puzzles) {
    const moved = placeImages([...images.keys()], `Images/${name}`);
    // Pictures are compressed already.
    for (const [path, { bytes }] of images) entries[moved.get(path) as string] = [bytes, { level: 0 }];
    entries[`puzzles/${name}.puz`] = strToU8(
      writePuz(withPaths(puzzle, (path) => moved.get(path) as string)),
    );
  }
  const collection = collectionOf(puzzles);
  if (collection) entries[COLLECTION_FILE] = strToU8(formatCollection(collection));
  const logo = collection?.theme?.logo && logoOf(puzzles);
  if (logo) entries[LOGO_FILE] = [logo.picture, { level: 0 }];
  const credits = pictureCredits(puzzles);
  if (credits.length > 0) entries[CREDITS_FILE] = strToU8(joinNotices(credits));
  checkLimit(Object.keys(entries).length, MAX_FILES, 'files');
  // In order of name, since the puzzles come in that of their file times.
  const sorted = Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { os: UNIX, attrs: FILE_MODE << 16, mtime: FILE_TIME });
}

/** Undefined where it would say nothing. */
function collectionOf(puzzles: PuzzleToPack[]): Collection | undefined {
  const about = aboutExport(puzzles);
  const { members } = splitByCollection(puzzles);
  if (members.length < 2 && !about.title && !about.sequence) return undefined;
  return {
    ...about,
    theme: about.theme && { ...about.theme, logo: about.theme.logo && logoOf(puzzles) && LOGO_FILE },
    puzzles: members.map(({ name, place }) => ({
      name,
      opens: place?.opens,
      answer: about.sequence ? place?.answer : undefined,
    })),
  };
}

export function checkZipSize(puzzles: number, bytesOfPictures: number): void {
  checkLimit(puzzles, MAX_PUZZLES, 'puzzles');
  if (bytesOfPictures <= MAX_PICTURE_MEGABYTES * 1e6) return;
  throw new InputError(
    'packTooLarge',
    `These puzzles have more than the ${MAX_PICTURE_MEGABYTES} MB of pictures that a zip holds. Export them in several zips.`,
  );
}

function checkLimit(amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  throw new InputError(
    'packTooLarge',
    `This zip would hold ${amount} ${unit}, and the limit is ${limit}. Export the puzzles in several zips.`,
  );
}

/**
 * A new path in `home` for each image. File names and neighbours are kept, because they tell the blank and the
 * corner that it covers; so images from a second folder, or whose name is taken, go into a numbered one.
 */
export function placeImages(paths: string[], home: string): Map<string, string> {
  const folders: { source: string; names: Set<string> }[] = [];
  const moved = new Map<string, string>();
  for (const path of paths) {
    const source = folderOf(path);
    const name = portable(nameOf(path));
    let index = folders.findIndex((folder) => folder.source === source && !folder.names.has(foldName(name)));
    if (index < 0) index = folders.push({ source, names: new Set() }) - 1;
    folders[index]?.names.add(foldName(name));
    moved.set(path, index === 0 ? `${home}/${name}` : `${home}/+${index + 1}/${name}`);
  }
  return moved;
}

/** Replaces what Windows refuses in a file name, and the mark of a numbered folder. */
function portable(fileName: string): string {
  return fileName.replace(/[<>:"\\|?*\p{Cc}]|^\+|[. ]$/gu, '_');
}
