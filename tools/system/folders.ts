import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { mayHoldPuzzles } from '../../schema/puz/paths/file-tree.ts';
import { isFolder } from './files.ts';

/** Told of a folder that cannot be listed, so that what it holds is not passed over in silence. */
export type OnUnreadable = (folder: string, error: unknown) => void;

export function entriesOf(folder: string, onUnreadable: OnUnreadable): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    onUnreadable(folder, error);
    return [];
  }
}

export function leadsToFolder(folder: string, entry: Dirent): boolean {
  return entry.isDirectory() || (entry.isSymbolicLink() && isFolder(join(folder, entry.name)));
}

/**
 * `start` and the folders under it at any depth, but for those that programs fill. Each comes once, however many
 * links lead to it, and by its own path if it has one.
 */
export function foldersUnder(start: string, onUnreadable: OnUnreadable): string[] {
  const byRealPath = new Map<string, string>();
  const links = [start];
  function visit(folder: string): void {
    let real: string;
    try {
      real = realpathSync.native(folder);
    } catch (error) {
      onUnreadable(folder, error);
      return;
    }
    if (byRealPath.has(real)) return;
    byRealPath.set(real, folder);
    for (const entry of entriesOf(folder, onUnreadable)) {
      if (!mayHoldPuzzles(entry.name) || !leadsToFolder(folder, entry)) continue;
      if (entry.isDirectory()) visit(join(folder, entry.name));
      else links.push(join(folder, entry.name));
    }
  }
  for (const link of links) visit(link);
  return [...byRealPath.values()];
}
