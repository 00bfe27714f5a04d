import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { type FileTree, listingOf } from '../../schema/puz/paths/file-tree.ts';
import { explainSystemError } from '../system/system-error.ts';

/**
 * The disk as a FileTree. It remembers folders and links, so use one for a batch of files and then drop it.
 * The calls are synchronous because, for files as small as tiles, a trip to the thread pool costs more than the read.
 */
export function diskTree(): FileTree {
  return {
    list: remembering((folder) => listingOf(readdirSync(fromTreePath(folder)))),
    realPath: remembering((path) => toTreePath(realpathSync.native(fromTreePath(path)))),
    async size(file): Promise<number> {
      const stats = explaining(() => statSync(file));
      // Reading a pipe or a device might never end.
      if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
      return stats.size;
    },
    read: async (file) => explaining(() => readFileSync(file)),
  };
}

export function toTreePath(path: string): string {
  return resolve(path).replaceAll(sep, '/').replace(/\/$/, '');
}

export function fromTreePath(path: string): string {
  return resolve(`${path}/`);
}

function explaining<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    // The reader closes the sentence.
    throw new Error(explainSystemError(error)?.replace(/\.$/, '') ?? 'the system cannot open it');
  }
}

/** A path that the system refuses has no answer. */
function remembering<Answer>(ask: (path: string) => Answer): (path: string) => Promise<Answer | undefined> {
  const answers = new Map<string, Answer | undefined>();
  return async (path) => {
    try {
      if (!answers.has(path)) answers.set(path, ask(path));
    } catch {
      answers.set(path, undefined);
    }
    return answers.get(path);
  };
}
