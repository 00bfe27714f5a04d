import { type FileTree, foldName, type Listing } from './file-tree.ts';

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
