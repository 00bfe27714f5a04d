import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { grain } from '../../picture/testing/pictures.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';

export function photo(seed) {
  return grain(128, 112, seed).png().toBuffer();
}

/** A library with three photos, a word list and this manifest. Nothing is built yet. */
export async function project(manifest) {
  const library = writeFiles(tempFolder(), {
    'photos/a.png': await photo(1),
    'photos/b2.png': await photo(2),
    'photos/b10.png': await photo(3),
    'lists/week.txt': 'apple\nbanana\ncherry\n',
    'puzzles.yaml': manifest,
  });
  return {
    library,
    manifest: join(library, 'puzzles.yaml'),
    path: (path) => join(library, path),
    read: (path) => readFileSync(join(library, path), 'utf8'),
    write: (files) => writeFiles(library, files),
    /** What git would hold. */
    committed: () =>
      Object.fromEntries(
        Object.entries(snapshot(library)).filter(([path]) => !path.startsWith('.puzzle-tools/')),
      ),
  };
}
