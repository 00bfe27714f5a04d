import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { foldName, isPuzName, mayHoldPuzzles } from '../../schema/puz/paths/file-tree.ts';

/** A library's .puz files, beside `Images/` or one folder down: absolute and sorted. A missing folder has none. */
export async function findPuzzleFiles(library: string): Promise<string[]> {
  return (await search(resolve(library), 1)).sort();
}

async function search(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return isPuzName(entry.name) ? [path] : [];
    const isSearched = depth > 0 && mayHoldPuzzles(entry.name) && foldName(entry.name) !== 'images';
    return isSearched ? search(path, depth - 1) : [];
  });
  return (await Promise.all(found)).flat();
}
