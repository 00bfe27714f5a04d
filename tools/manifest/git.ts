// What of a collection goes to git, and so to everyone: its puzzles, but not the originals that they were made from.

import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { FileDamage } from '../../schema/images/cursor.ts';
import { withoutMetadata } from '../../schema/images/metadata.ts';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { printable } from '../../schema/messages/wording.ts';
import { standingFor } from '../../schema/puz/identity.ts';
import { diskTree, fromTreePath, toTreePath } from '../library/disk-tree.ts';
import type { Library } from '../library/library.ts';
import { pathInLibrary, puzPath } from '../library/names.ts';
import { STATE_FOLDER } from '../library/state.ts';
import { imagesOf } from '../library/survey.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { isPresent } from '../system/files.ts';
import { sha256 } from '../system/sha256.ts';
import { writeWhole } from '../system/write.ts';
import { GIT_HEADING, GITIGNORE, keepsOriginalsOut } from './originals.ts';
import type { Manifest } from './read.ts';

const FOOTING = '# End of the lines that puzzle-tools keeps.';

const ENDINGS = [
  // Pictures, and what a camera or a photo library saves beside them
  'jpg jpeg jfif png gif webp avif heic heif jxl tif tiff bmp svg psd dng cr2 cr3 nef arw raf orf rw2',
  'mov mp4 m4v 3gp avi zip xmp aae jp*g*.json png*.json heic*.json',
  // Lists, in whatever form a school hands them out
  'txt csv tsv xlsx xlsm xls ods numbers doc docx odt pages rtf pdf',
].flatMap((line) => line.split(' '));

/** What the makers call their images. They hold no metadata, so `make` and `edit` need not change these lines. */
const MADE_IMAGES = ['[0-9]', '[0-9][0-9]', '100', 'blank', '*thumbnail', 'picture', 'board-*'];

/** Text files that are plainly no word lists. */
export const PAPERWORK = [
  'readme',
  'license',
  'licence',
  'copying',
  'credits',
  'changelog',
  'requirements',
  'robots',
];

const USUAL_LINES = [
  `${STATE_FOLDER}/`,
  '5001_puzzle.err',
  'node_modules/',
  '.DS_Store',
  'Thumbs.db',
  ...ENDINGS.map((ending) => `*.${inAnyCase(ending)}`),
  ...PAPERWORK.map((name) => `!${inAnyCase(name)}*.txt`),
  ...MADE_IMAGES.flatMap((name) => [`!/Images/*/${name}.[gjp][ipn][fg]`, `!/Images/*/${name}.webp`]),
];

/** EXIF's pointer to a location in either byte order, XMP's key for one, and EXIF that a PNG holds packed. */
const LOCATION = [
  '\x88\x25\0\x04\0\0\0\x01',
  '\x25\x88\x04\0\x01\0\0\0',
  'GPSLatitude',
  'Raw profile type exif',
];

/** The folder that holds `.git`, if any. A repository of a whole home folder is not meant. */
export function repositoryOf(library: string): string | undefined {
  for (let folder = library; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    if (isPresent(join(folder, '.git'))) return folder;
  }
  return undefined;
}

/** Tells whether the user's own rules make git ignore an absolute path. A folder's ends with a slash. */
export function ignoredByUser(library: string): (path: string) => boolean {
  const root = repositoryOf(library) ?? library;
  const isIgnored = ignoredUnder(root);
  // A library that its repository ignores whole is no part of that.
  return isIgnored(`${library}/`) ? ignoredUnder(library) : isIgnored;
}

function ignoredUnder(root: string): (path: string) => boolean {
  const rules = new Map<string, Ignore>();
  function rulesOf(folder: string): Ignore {
    const files = [...(folder === root ? ['.git/info/exclude'] : []), GITIGNORE];
    const known = rules.get(folder) ?? ignore({ allowRelativePaths: true });
    if (!rules.has(folder))
      for (const file of files) known.add(decoded(aroundOurs(join(folder, file)).join('')));
    rules.set(folder, known);
    return known;
  }
  return function isIgnored(path: string): boolean {
    if (/^(\.\.(\/|$)|$)/.test(pathInLibrary(root, path))) return false;
    if (isIgnored(`${dirname(path)}/`)) return true;
    // The nearest file with a rule for it decides.
    for (let folder = dirname(path); ; folder = dirname(folder)) {
      const { ignored, unignored } = rulesOf(folder).test(
        pathInLibrary(folder, path) + (path.endsWith('/') ? '/' : ''),
      );
      if (ignored || unignored || folder === root) return ignored;
    }
  };
}

/** Writes our lines of the library's .gitignore, and leaves the user's as they are. */
export async function ignoreOriginals(
  library: Library,
  manifest: Manifest,
): Promise<{ isChanged: boolean; warnings: string[] }> {
  const file = join(library.root, GITIGNORE);
  if (isPresent(file) && !lstatSync(file).isFile()) {
    const warning = `Git does not read ${typedPath(file)}, as it is no plain file, so your originals would be committed. Replace it with one.`;
    return { isChanged: false, warnings: [warning] };
  }
  const { wanted, warnings } = await choose(library, manifest);
  const usual = ignore({ ignorecase: false }).add(USUAL_LINES);
  const isIgnored = ignoredByUser(library.root);
  const exceptions = [...wanted].flatMap(([path, isWanted]) => {
    if (isIgnored(resolve(library.root, path))) return [];
    if (!path.startsWith('../'))
      return usual.ignores(path) === isWanted ? `${isWanted ? '!' : ''}${lineOf(path)}` : [];
    if (!isWanted && isInRepository(library.root, path))
      warnings.push(
        `${printable(path)} would go to git. Move it into the collection's folder, or ignore it there.`,
      );
    return [];
  });

  function changedText(): Buffer | undefined {
    const old = readRaw(file);
    const [before, after] = aroundOurs(file);
    const gap =
      before && !keepsOriginalsOut(library.root) ? ['', ...(before.endsWith('\n') ? [] : [''])] : [];
    const lines = [...gap, GIT_HEADING, ...USUAL_LINES, ...exceptions.sort(), FOOTING, ''];
    const ours = Buffer.from(lines.join(old.includes('\r\n') ? '\r\n' : '\n')).toString('latin1');
    return before + ours + after === old ? undefined : Buffer.from(before + ours + after, 'latin1');
  }
  const isChanged = changedText() !== undefined;
  if (isChanged)
    await library.transact((transaction) =>
      transaction.rewrite(GITIGNORE, changedText() ?? readFileSync(file)),
    );
  return { isChanged, warnings };
}

/** A site that is exported into a collection may be committed for a web host, and then needs its pictures. */
export async function letGitTake(site: string, paths: readonly string[]): Promise<void> {
  const isInCollection = (folder: string): boolean =>
    keepsOriginalsOut(folder) || (folder !== dirname(folder) && isInCollection(dirname(folder)));
  const file = resolve(site, GITIGNORE);
  if (isPresent(file) || !isInCollection(resolve(site))) return;
  const lines = new Set(paths.map((path) => `!/${path.replace(/\/.*/, '/*')}\n`));
  await writeWhole(file, [...lines].join(''));
}

/** For a collection that git would take with its originals, how to stop that. */
export function warnOfOriginals(library: string, { puzzles }: Manifest): string[] {
  if (!repositoryOf(library) && !existsSync(join(library, GITIGNORE))) return [];
  const isIgnored = ignoredByUser(library);
  const exposed = puzzles.find(
    ({ kind, source, isAbsent }) =>
      source &&
      !isAbsent &&
      isOriginal(kind) &&
      isInRepository(library, source) &&
      !isIgnored(resolve(library, source)),
  );
  if (!exposed?.source) return [];
  return [
    `Git takes your originals, such as ${printable(exposed.source)}, with the places where they were taken. Nothing needs them there. To keep them out: ${commandLine('init', typedPath(library))}`,
  ];
}

/** Whether git should take each file that the collection names, by its path in the library. */
async function choose(
  library: Library,
  { puzzles, theme }: Manifest,
): Promise<{ wanted: Map<string, boolean>; warnings: string[] }> {
  const wanted = new Map(
    puzzles.flatMap(({ kind, source }) => (source ? [[source, !isOriginal(kind)] as const] : [])),
  );
  const warnings: string[] = [];
  if (theme?.logo) {
    // Nearly every logo names the program that drew it, and the workflow fails without it.
    const isLocated = hasLocation(join(library.root, theme.logo));
    wanted.set(theme.logo, !isLocated);
    if (isLocated)
      warnings.push(
        `The logo stays out of git, as ${printable(theme.logo)} tells where it was taken. Save it without its location.`,
      );
  }
  const built = new Set(puzzles.map(({ name }) => puzPath(name)));
  const tree = diskTree();
  const root = fromTreePath((await tree.realPath(toTreePath(library.root))) ?? library.root);
  for (const file of await library.list()) {
    const path = pathInLibrary(library.root, file);
    if (built.has(path)) continue;
    const images = (await imagesOf(file, tree)).map((image) => pathInLibrary(root, image));
    const telling = images.find((image) => hasMetadata(join(library.root, image)));
    // A puzzle goes with all of its images, or none of them goes.
    for (const one of [...images, path]) wanted.set(one, !telling);
    if (telling)
      warnings.push(
        `${printable(path)} stays out of git, as its image ${printable(telling)} holds metadata, such as a place, a date or a name. For a copy with none and the same scores, to unpack in its place: ${commandLine('export', typedPath(file), '--out', 'clean.zip')}`,
      );
  }
  return { wanted, warnings };
}

/** A list is small and is edited in git, so one that an entry uses is committed. */
function isOriginal(kind: Manifest['puzzles'][number]['kind']): boolean {
  return factsOf(kind).source === 'picture';
}

function isInRepository(library: string, path: string): boolean {
  return !pathInLibrary(repositoryOf(library) ?? library, resolve(library, path)).startsWith('../');
}

function hasLocation(file: string): boolean {
  const bytes = readRaw(file);
  return LOCATION.some((mark) => bytes.includes(mark));
}

/** Whether an export would take anything out of it. */
function hasMetadata(file: string): boolean {
  if (!isPresent(file) || !lstatSync(file).isFile()) return false;
  const bytes = readFileSync(file);
  try {
    const bare = withoutMetadata(bytes);
    return bare !== bytes && !bytes.equals(standingFor(bytes, bare, sha256));
  } catch (error) {
    if (error instanceof FileDamage) return true;
    throw error;
  }
}

/** The bytes of a file of rules before and after our lines. */
function aroundOurs(file: string): [before: string, after: string] {
  const text = readRaw(file);
  const start = text.indexOf(GIT_HEADING);
  if (start < 0) return [text, ''];
  // Without the footing, there is no telling which of the later lines are the user's.
  const end = text.indexOf('\n', Math.max(start, text.indexOf(FOOTING, start)));
  return [text.slice(0, start), end < 0 ? '' : text.slice(end + 1)];
}

/** A character for each byte, so that what is written back is the same in any encoding. */
function readRaw(file: string): string {
  return isPresent(file) && lstatSync(file).isFile() ? readFileSync(file, 'latin1') : '';
}

function decoded(raw: string): string {
  return Buffer.from(raw, 'latin1').toString();
}

/** The rule that matches just this path. */
function lineOf(path: string): string {
  return `/${path.replace(/[\\*?[\]]| $/g, '\\$&').replace(/[\r\n]/g, '?')}`;
}

function inAnyCase(name: string): string {
  return name.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
