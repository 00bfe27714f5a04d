import {
  type FileTree,
  folderOf,
  type Listing,
  listingOf,
  nameOf,
} from '../../../schema/puz/paths/file-tree.ts';

/** A file that is read only when a puzzle names it. */
export interface LazyFile {
  size: number;
  /** Windows zips names in its language's old code page, and does not say which. */
  isNameDoubtful?: boolean;
  /** Rejects with an Error whose message finishes "cannot be read: …". */
  read(): Promise<Uint8Array>;
}

/** By absolute path, as in a FileTree. */
export type Files = Map<string, LazyFile>;

/** Undefined for a name that climbs, which has no place in a tree. Old Windows tools write backslashes. */
export function treePath(name: string): string | undefined {
  const names = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  return names.length === 0 || names.includes('..') ? undefined : `/${names.join('/')}`;
}

export function memoryTree(files: Files): FileTree {
  const folders = new Map<string, Set<string>>();
  for (const file of files.keys()) {
    for (let path = file; path !== ''; path = folderOf(path)) {
      folders.set(folderOf(path), (folders.get(folderOf(path)) ?? new Set<string>()).add(nameOf(path)));
    }
  }
  const listings = new Map<string, Listing>([...folders].map(([path, names]) => [path, listingOf(names)]));

  function fileAt(path: string): LazyFile {
    const file = files.get(path);
    if (!file) throw new Error(folders.has(path) ? 'it is a folder' : 'it does not exist');
    return file;
  }

  return {
    list: async (folder) => listings.get(folder),
    realPath: async (path) => path,
    size: async (path) => fileAt(path).size,
    read: async (path) => fileAt(path).read(),
  };
}
