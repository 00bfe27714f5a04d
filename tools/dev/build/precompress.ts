import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** Only the PDF library and its like are larger. Few visitors ask for them, and copies would swell the package. */
const MOST_BYTES = 300_000;

/** Writes a `.br` and a `.gz` beside each file, so that no server compresses it again for every visitor. */
export async function precompress(files: readonly string[]): Promise<void> {
  await Promise.all(
    files.map(async (file) => {
      const content = await readFile(file);
      if (content.length > MOST_BYTES) return;
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
