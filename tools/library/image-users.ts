import { readFile, stat } from 'node:fs/promises';
import { decodeText, splitLines } from '../../schema/puz/decode.ts';
import { isTileKey, readEntries, readValue } from '../../schema/puz/entries.ts';
import { ALL_FIELDS } from '../../schema/puz/fields.ts';
import type { FileTree } from '../../schema/puz/paths/file-tree.ts';
import { resolvePaths } from '../../schema/puz/paths/resolve.ts';
import { MAX_PUZ_BYTES } from '../../schema/puz/read.ts';
import { diskTree, toTreePath } from './disk-tree.ts';
import { findPuzzleFiles } from './find.ts';

/** A server asks for each puzzle that it removes, so a .puz is read again only when it has changed. */
const remembered = new Map<string, { stamp: string; images: string[] }>();

/**
 * The .puz files that name each image of a library, by the image's real tree path.
 * A puzzle with faults counts too: its owner may yet mend it.
 */
export async function readImageUsers(library: string, tree = diskTree()): Promise<Map<string, string[]>> {
  const users = new Map<string, string[]>();
  for (const file of await findPuzzleFiles(library)) {
    for (const image of await imagesOf(file, tree)) {
      const files = users.get(image) ?? [];
      files.push(file);
      users.set(image, files);
    }
  }
  return users;
}

/** The real paths of the images that a .puz names. */
export async function imagesOf(file: string, tree: FileTree): Promise<string[]> {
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
