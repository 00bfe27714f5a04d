import { textAt } from '../../../schema/images/cursor.ts';
import { MAX_PUZZLES, MAX_ZIP_BYTES } from '../../../schema/pack/limits.ts';
import { MAX_PUZ_BYTES } from '../../../schema/puz/read.ts';
import { decodeText } from '../../../schema/text/decode.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { type Files, treePath } from '../memory-tree.ts';
import { readDirectory, type ZipEntry } from './directory.ts';
import { chooseDecoder } from './names.ts';
import { unpack } from './unpack.ts';

/** Lists a zip and holds it to the limits. A file in it is unpacked only when it is read. */
export async function openZip(zip: File): Promise<Files> {
  checkSize(zip, zip.size);
  const entries = await readDirectory(zip).catch((error: unknown) => {
    if (error instanceof PlayerError) throw error;
    throw new PlayerError(
      `${zip.name} is damaged, cut short or not a zip. Download or copy it again.`,
      zip.name,
    );
  });
  checkSize(
    zip,
    entries.reduce((sum, { size }) => sum + size, 0),
  );

  const decode = await chooseDecoder(
    entries.map(({ name }) => name),
    () => readPuzzles(zip, entries),
  );
  const files: Files = new Map();
  for (const entry of entries) {
    const name = decode(entry.name);
    const path = /[\\/]$/.test(name) ? undefined : treePath(name);
    if (path) files.set(path, { size: entry.size, read: () => unpack(zip, entry) });
  }
  return files;
}

function checkSize({ name }: File, bytes: number): void {
  if (bytes <= MAX_ZIP_BYTES) return;
  const limit = `${MAX_ZIP_BYTES / 2 ** 30} GB`;
  throw new PlayerError(
    `${name} holds more than ${limit}. Unpack it and choose the folder with the puzzle.`,
    name,
  );
}

async function readPuzzles(zip: File, entries: readonly ZipEntry[]): Promise<string> {
  const texts = entries
    .filter(({ name, size }) => size <= MAX_PUZ_BYTES && /\.puz$/i.test(textAt(name, name.length - 4, 4)))
    .slice(0, MAX_PUZZLES)
    // One that cannot be unpacked is reported when it is opened.
    .map((entry) =>
      unpack(zip, entry).then(
        (bytes) => decodeText(bytes).text,
        () => '',
      ),
    );
  return (await Promise.all(texts)).join('\n');
}
