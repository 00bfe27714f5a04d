import { type Code, type Finding, finding } from '../../diagnostic.ts';
import { didYouMean, listOf, nearest, quote } from '../../messages/wording.ts';
import { type FileTree, folderOf, foldName, type Listing, nameOf } from './file-tree.ts';

interface Resolution {
  /** Relative to the library and spelled as in the tree; absent after an error. */
  path?: string;
  findings: Finding[];
}

const ABSOLUTE = /^([\\/]|~[\\/]|[a-z][a-z\d+.-]*:)/i;
const NOT_ON_WINDOWS = /[<>"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Settles which folder is a file's library, and finds each of its paths there. */
export async function resolvePaths(
  file: string,
  typed: readonly string[],
  tree: FileTree,
): Promise<{ library: string; resolutions: Resolution[] }> {
  const own = folderOf(file);
  const routes = typed.map(routeOf);
  const library = await chooseLibrary(own, routes, tree);
  const subfolder = library === own ? [] : [nameOf(own)];
  const resolutions = routes.map((route) => resolve(route, library, subfolder, tree));
  return { library, resolutions: await Promise.all(resolutions) };
}

/** True when a path is in the library exactly as spelled. */
export async function isInLibrary(library: string, path: string, tree: FileTree): Promise<boolean> {
  return (await resolve(routeOf(path), library, [], tree)).path === path;
}

export async function leadsOutside(library: string, path: string, tree: FileTree): Promise<boolean> {
  const real = await tree.realPath(path);
  return real !== undefined && !`${real}/`.startsWith(`${await tree.realPath(library)}/`);
}

async function resolve(
  route: Route,
  library: string,
  subfolder: string[],
  tree: FileTree,
): Promise<Resolution> {
  const { typed, climbs, names } = route;
  if (ABSOLUTE.test(typed) || climbs > subfolder.length) return outside(route, 'is');
  const beside =
    climbs === 0 && subfolder.length > 0 ? await walk(`${library}/${subfolder}`, names, tree) : undefined;
  const isBeside = beside?.found.length === names.length;
  const { found, stop } = isBeside ? beside : await walk(library, names, tree);
  const inLibrary = [...(isBeside ? subfolder : []), ...found];
  const reached = [library, ...inLibrary].join('/');
  if (await leadsOutside(library, reached, tree)) return outside(route, 'is a link that leads');
  if (stop?.alike.length) {
    const choices = listOf(stop.alike.map(quote), 'or');
    return failure(
      'path-ambiguous',
      `${quote(typed)} could mean ${choices}. Spell it exactly as one of them.`,
    );
  }
  const lost = names[found.length];
  if (lost !== undefined) return failure('image-missing', explainMissing(route, found, lost, stop?.listing));
  if (names.length === 0) return failure('image-missing', `${quote(typed)} names no file.`);
  if ((await tree.realPath(reached)) === undefined)
    return failure('image-missing', `${quote(typed)} is a link to nothing.`);
  return {
    path: inLibrary.join('/'),
    findings: [...checkSpelling(route, found), ...checkPortability(found)],
  };
}

function explainMissing({ typed, names }: Route, found: string[], lost: string, listing?: Listing): string {
  const others = [...(listing?.values() ?? [])].flat();
  if (found.length < names.length - 1) {
    const folder = quote([...found, lost].join('/'));
    return `${quote(typed)} is missing: there is no folder ${folder}.${didYouMean(nearest(lost, others))}`;
  }
  // Tiles are numbered, so a name that is one digit off is no likelier than any other.
  const stem = (name: string): string => foldName(name).replace(/\..*/s, '');
  const guess =
    others.find((other) => stem(other) === stem(lost)) ??
    (/^\d/.test(lost) ? undefined : nearest(lost, others));
  return `${quote(typed)} is missing.${didYouMean(guess)}`;
}

function checkSpelling({ typed, names, climbs }: Route, found: readonly string[]): Finding[] {
  const habits: string[] = [];
  if (typed.includes('\\')) habits.push('has backslashes');
  const [asTyped, onDisk] = [names.join('/'), found.join('/')];
  if (asTyped !== onDisk) {
    habits.push(
      `differs from the disk in ${asTyped.normalize() === onDisk.normalize() ? 'Unicode form' : 'letter case'}`,
    );
  }
  if (habits.length === 0) return [];
  const fix = quote('../'.repeat(climbs) + onDisk);
  return [
    finding(
      'path-spelling',
      `This path ${listOf(habits, 'and')}, so other programs may not find it. Write ${fix}.`,
    ),
  ];
}

function checkPortability(names: readonly string[]): Finding[] {
  const name = names.find((one) => NOT_ON_WINDOWS.test(one));
  return name
    ? [finding('path-unportable', `Windows allows no file or folder named ${quote(name)}. Rename it.`)]
    : [];
}

function outside({ typed }: Route, verb: string): Resolution {
  return failure(
    'path-outside',
    `${quote(typed)} ${verb} outside the library. Copy the image into Images/ and give that path.`,
  );
}

function failure(code: Code, message: string): Resolution {
  return { findings: [finding(code, message)] };
}

/** The file's own folder, unless its images or the layout say that it lies in a subfolder such as `puzzles/`. */
export async function chooseLibrary(own: string, routes: readonly Route[], tree: FileTree): Promise<string> {
  const parent = folderOf(own);
  const hasImages = async (folder: string): Promise<boolean> =>
    (await tree.list(folder))?.has('images') ?? false;
  const holds = async (folder: string, { names }: Route): Promise<boolean> =>
    (await walk(folder, names, tree)).found.length === names.length;

  const elsewhere: Route[] = [];
  for (const route of routes) {
    if (route.climbs > 0 || !(await holds(own, route))) elsewhere.push(route);
  }
  const isAnyOwn = elsewhere.length < routes.length;
  const isLibrary = await hasImages(own);
  if (isLibrary && isAnyOwn) return own;
  for (const route of elsewhere) {
    const mayClimb = route.climbs === 1 && !isLibrary && (await hasImages(parent));
    if ((route.climbs === 0 || mayClimb) && (await holds(parent, route))) return parent;
  }
  if (isLibrary || isAnyOwn) return own;
  return foldName(nameOf(own)) === 'puzzles' || (routes.length > 0 && (await hasImages(parent)))
    ? parent
    : own;
}

/** A typed path, reduced to how far it climbs and the names that it then follows. */
export interface Route {
  typed: string;
  climbs: number;
  names: string[];
}

interface Walk {
  /** The tree's spelling of as many names as were found. */
  found: string[];
  /** The folder where the walk stopped, and the names in it that fit equally well. */
  stop?: { listing?: Listing; alike: readonly string[] };
}

export function routeOf(typed: string): Route {
  const route: Route = { typed, climbs: 0, names: [] };
  for (const name of typed.split(/[\\/]/)) {
    if (name === '..' && route.names.pop() === undefined) route.climbs++;
    else if (name !== '..' && name !== '.' && name !== '') route.names.push(name);
  }
  return route;
}

/** Follows names from a folder. An exact spelling wins; else letter case and Unicode form do not matter. */
export async function walk(start: string, names: readonly string[], tree: FileTree): Promise<Walk> {
  const found: string[] = [];
  for (const name of names) {
    const listing = await tree.list([start, ...found].join('/'));
    const alike = listing?.get(foldName(name)) ?? [];
    const match = alike.length === 1 ? alike[0] : alike.find((other) => other === name);
    if (match !== undefined) found.push(match);
    else return { found, stop: { listing, alike } };
  }
  return { found };
}
