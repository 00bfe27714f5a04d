import { type FileTree, folderOf, foldName, nameOf } from './file-tree.ts';
import { type Route, walk } from './route.ts';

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
