import { existsSync } from 'node:fs';
import { isAbsolute, join, parse, posix, relative, resolve, sep } from 'node:path';
import { type Finding, finding } from '../../schema/diagnostic.ts';
import { InputError } from '../../schema/errors.ts';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import { kindsForFile } from '../../schema/make/recipe.ts';
import { didYouMean, nearest, quote } from '../../schema/messages/wording.ts';
import { type FileTree, foldName } from '../../schema/puz/paths/file-tree.ts';
import { puzzleName } from '../../schema/puz/paths/puzzle-name.ts';
import { routeOf, walk } from '../../schema/puz/paths/resolve.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { toTreePath } from '../library/disk-tree.ts';
import { puzPath } from '../library/names.ts';
import { isSourceFor } from '../library/sources.ts';
import { isFolder, isPresent } from '../system/files.ts';
import { type Expansion, entriesOf, expandHome, expandPattern } from '../system/patterns.ts';
import { explainSystemError } from '../system/system-error.ts';
import { type AbsentSources, keepsOriginalsOut } from './originals.ts';

export interface Found {
  /** From the library, with forward slashes, and in the same order on every system. */
  paths: string[];
  /** Whether a folder or a pattern was given, however many files it has. */
  isBatch: boolean;
  /** Those of `paths` that are not on this computer. */
  absent?: ReadonlySet<string>;
  finding?: Finding;
}

/** What the entries of one manifest share. */
export interface Disk {
  library: string;
  tree: FileTree;
  absent: AbsentSources;
}

export const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The files that a manifest's `source` stands for. `name` is the entry's own, if it has one. */
export async function findSourceFiles(disk: Disk, typed: string, kind: Kind, name?: string): Promise<Found> {
  const { library, tree } = disk;
  if (/^https?:\/\//i.test(typed)) {
    const message = `${quote(typed)} is a web address. Download it, and name that file.`;
    return { paths: [], isBatch: false, finding: finding('source-missing', message) };
  }
  const { path, finding: remark } = await locate(library, typed, tree);
  if (path !== undefined && !isFolder(resolve(library, path)))
    return { paths: [path], isBatch: false, finding: remark };
  const spelled = pathFrom(library)(typed.replaceAll('\\', '/'));
  const recorded = path === undefined && disk.absent.find(spelled, puzzleName(name ?? parse(spelled).name));
  if (recorded) return { paths: [recorded], isBatch: false, absent: new Set([recorded]) };

  const expansion = await expand(disk, path ?? typed);
  if ('code' in expansion) return { paths: [], isBatch: false, finding: expansion };
  const { isPattern, unreadable } = expansion;
  const matches = isPattern ? expansion.paths : [path ?? spelled];
  const reached = new Set(matches.map((match) => foldName(pathFrom(library)(match)) || '.'));
  const lacking = disk.absent.matches.filter(
    (file) =>
      kindsForFile(file).includes(kind) &&
      [file, posix.dirname(file)].some((one) => reached.has(foldName(one))),
  );
  if (path === undefined && !isPattern && lacking.length === 0)
    return { paths: [], isBatch: false, finding: remark };
  const candidates = matches.flatMap((match) => {
    const full = resolve(library, match);
    if (!isFolder(full)) return isPresent(full) ? [full] : [];
    const entries = entriesOf(full, (folder, error) => unreadable.set(folder, error));
    return entries.map(({ name }) => join(full, name));
  });
  // Going on without its files would remove their puzzles.
  for (const [folder, error] of unreadable) {
    const message = `The folder ${quote(pathFrom(library)(folder))} cannot be searched: ${explainSystemError(error)}`;
    return { paths: [], isBatch: true, finding: finding('source-missing', message) };
  }
  const paths: string[] = [];
  for (const candidate of new Set(candidates.map(pathFrom(library)))) {
    if (!isMadeImage(library, candidate) && (await isSourceFor(kind, resolve(library, candidate))))
      paths.push(candidate);
  }
  const absent = new Set(disk.absent.keep(lacking, paths));
  if (paths.length + absent.size > 0)
    return {
      paths: [...paths, ...absent].sort(inNaturalOrder),
      isBatch: true,
      absent,
      finding: path === undefined ? undefined : remark,
    };
  const advice = candidates.length > 0 ? 'Check its "kind".' : whereToLook(library);
  const message = `${quote(typed)} ${path === undefined ? 'matches' : 'holds'} no ${factsOf(kind).source}. ${advice}`;
  return { paths, isBatch: true, finding: finding('source-missing', message) };
}

/** The kinds that may take a `source`, with the usual one first: by its ending, or else by the files that it gives. */
export async function kindsForEntry(disk: Disk, typed: string): Promise<Kind[]> {
  const byName = kindsForFile(typed);
  if (byName.length < KINDS.length && !isFolder(resolve(disk.library, typed))) return byName;
  const kinds: Kind[] = [];
  for (const kind of KINDS) {
    if ((await findSourceFiles(disk, typed, kind)).paths.length > 0) kinds.push(kind);
  }
  return kinds.length > 0 ? kinds : KINDS;
}

/** The files that a pattern matches, or why it is refused. */
export async function matchFiles(disk: Disk, pattern: string): Promise<string[] | Finding> {
  const expansion = await expand(disk, pattern);
  if ('code' in expansion) return expansion;
  return expansion.isPattern ? expansion.paths.map(pathFrom(disk.library)) : [];
}

function expand({ library, absent }: Disk, pattern: string): Promise<Expansion | Finding> {
  return expandPattern(pattern, library, absent.matches).catch((error: unknown) => {
    if (error instanceof InputError) return finding('value-invalid', error.message);
    throw error;
  });
}

/** Turns a path on this system into the one that a manifest would hold. */
export function pathFrom(library: string): (file: string) => string {
  return (file) => relative(library, resolve(library, file)).replaceAll(sep, '/');
}

/** Minds neither letter case nor Unicode form, so that a manifest means the same on every disk. */
async function locate(
  library: string,
  typed: string,
  tree: FileTree,
): Promise<{ path?: string; finding?: Finding }> {
  const missing = `${quote(typed)} does not exist.`;
  if (isAbsolute(expandHome(typed))) {
    if (!existsSync(expandHome(typed))) return { finding: finding('source-missing', missing) };
    const path = pathFrom(library)(expandHome(typed));
    const message = `Other computers will not have this path. Write ${quote(path)}.`;
    return { path, finding: finding('path-spelling', message) };
  }
  const { climbs, names } = routeOf(typed);
  const up: string[] = Array(climbs).fill('..');
  const { found, stop } = await walk(toTreePath(join(library, ...up)), names, tree);
  if (stop) {
    const near = nearest(names[found.length] ?? '', [...(stop.listing?.values() ?? [])].flat());
    const meant = near && [...up, ...found, near, ...names.slice(found.length + 1)].join('/');
    const advice = didYouMean(meant) || ` ${whereToLook(library)}`;
    return { finding: finding('source-missing', missing + advice) };
  }
  const path = [...up, ...found].join('/') || '.';
  if (found.join('/').normalize() === names.join('/').normalize()) return { path };
  return { path, finding: finding('path-spelling', `The disk spells this ${quote(path)}. Write it so.`) };
}

function whereToLook(library: string): string {
  const unbuilt = ' Originals stay out of git, so build where they are, and commit the puzzles.';
  return `Paths start at the manifest's folder.${keepsOriginalsOut(library) ? unbuilt : ''}`;
}

/** Else a pattern such as `**` would make puzzles of the last build's tiles. */
function isMadeImage(library: string, path: string): boolean {
  const name = path.match(/^images\/([^/]+)\/[^/]+$/i)?.[1];
  return name !== undefined && existsSync(join(library, puzPath(name)));
}
