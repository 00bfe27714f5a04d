import { readFile, stat } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import type { FileTree } from '../../schema/paths/file-tree.ts';
import { resolvePaths } from '../../schema/paths/resolve.ts';
import { isTileKey, readEntries } from '../../schema/puz/entries.ts';
import { ALL_FIELDS } from '../../schema/puz/fields.ts';
import { MAX_PUZ_BYTES } from '../../schema/puz/read.ts';
import { readValue } from '../../schema/puz/values.ts';
import { decodeText, splitLines } from '../../schema/text/decode.ts';
import { diskTree, toTreePath } from './disk-tree.ts';
import { findPuzzleFiles } from './find.ts';

/** A batch asks once for each puzzle that it replaces, so a .puz is read again only when it has changed. */
const remembered = new Map<string, { stamp: string; images: string[] }>();

/**
 * For each of `paths` that a puzzle other than `except` uses, that puzzle's file. All are relative to the library.
 * A puzzle with faults counts too: its owner may yet mend it.
 */
export async function findImageUsers(
  library: string,
  paths: string[],
  except: string,
): Promise<Map<string, string>> {
  const tree = diskTree();
  const byRealPath = new Map<string | undefined, string>();
  for (const path of paths) byRealPath.set(await tree.realPath(toTreePath(join(library, path))), path);
  const users = new Map<string, string>();
  for (const file of await findPuzzleFiles(library)) {
    if (file === resolve(library, except)) continue;
    for (const image of await imagesOf(file, tree)) {
      const path = byRealPath.get(image);
      if (path) users.set(path, relative(library, file));
    }
  }
  return users;
}

/** The real paths of the images that a .puz names. */
async function imagesOf(file: string, tree: FileTree): Promise<string[]> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile() || stats.size > MAX_PUZ_BYTES) return [];
  const stamp = `${stats.ino} ${stats.ctimeMs} ${stats.size}`;
  const known = remembered.get(file);
  if (known?.stamp === stamp) return known.images;

  const { entries } = readEntries(splitLines(decodeText(await readFile(file)).text));
  const typed = entries
    .filter(({ key }) => isTileKey(key) || ALL_FIELDS.get(key) === 'path')
    .map((entry) => readValue(entry, 'path').text);
  const { library, resolutions } = await resolvePaths(toTreePath(file), typed, tree);
  const found = await Promise.all(resolutions.map(({ path }) => path && tree.realPath(`${library}/${path}`)));
  const images = found.filter((image) => image !== undefined);
  // A missing image may turn up without the .puz changing.
  if (images.length === typed.length) remembered.set(file, { stamp, images });
  return images;
}
