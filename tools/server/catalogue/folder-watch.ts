import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isPuzName, mayHoldPuzzles } from '../../../schema/puz/paths/file-tree.ts';

/**
 * Tells whether a library's .puz files have changed since it was made, without looking at each. A folder's own
 * time shows at once, even on a network disk, that a file came or went. Only a watcher sees one edited in place.
 */
export class FolderWatch {
  private readonly stamps = new Map<string, string>();
  private readonly watchers: FSWatcher[] = [];
  private isTouched = false;

  constructor(library: string) {
    this.add(library);
    for (const folder of subfoldersOf(library)) this.add(folder);
  }

  hasChanged(): boolean {
    return this.isTouched || [...this.stamps].some(([folder, stamp]) => stampOf(folder) !== stamp);
  }

  close(): void {
    for (const watcher of this.watchers) watcher.close();
  }

  private add(folder: string): void {
    this.stamps.set(folder, stampOf(folder));
    try {
      const watcher = watch(folder, { persistent: false }, (_event, name) => {
        this.isTouched ||= name === null || isPuzName(name);
      });
      watcher.on('error', () => {
        this.isTouched = true;
      });
      this.watchers.push(watcher);
    } catch {
      // This disk cannot be watched. A file that is edited in place then only keeps its place in the order.
    }
  }
}

/** Differs once a file or a folder has been changed, replaced or removed. */
export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return 'absent';
  }
}

function subfoldersOf(library: string): string[] {
  try {
    return readdirSync(library, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && mayHoldPuzzles(entry.name))
      .map(({ name }) => join(library, name));
  } catch {
    return [];
  }
}
