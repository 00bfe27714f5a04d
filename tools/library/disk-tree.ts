import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { type FileTree, listingOf } from '../../schema/paths/file-tree.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'it does not exist',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ELOOP: 'it is a link to itself',
};

/** The disk as a FileTree. It remembers folders and links, so use one for a batch of files and then drop it. */
export function diskTree(): FileTree {
  return {
    list: remembering((folder) => readdir(`${folder}/`).then(listingOf, () => undefined)),
    realPath: remembering((path) => realpath(fromTreePath(path)).then(toTreePath, () => undefined)),
    async size(file): Promise<number> {
      const stats = await stat(file).catch(explain);
      // Reading a pipe or a device might never end.
      if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
      return stats.size;
    },
    read: (file) => readFile(file).catch(explain),
  };
}

export function toTreePath(path: string): string {
  return resolve(path).replaceAll(sep, '/').replace(/\/$/, '');
}

export function fromTreePath(path: string): string {
  return resolve(`${path}/`);
}

function explain({ code = 'unknown' }: NodeJS.ErrnoException): never {
  throw new Error(REASONS[code] ?? `the system reports ${code}`);
}

function remembering<Answer>(ask: (path: string) => Promise<Answer>): (path: string) => Promise<Answer> {
  const answers = new Map<string, Promise<Answer>>();
  return (path) => {
    const answer = answers.get(path) ?? ask(path);
    answers.set(path, answer);
    return answer;
  };
}
