import { pathKey, searchTextOf, stemOf } from '../../../schema/api/matching.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { batches } from '../batches.ts';
import type { PuzzleFiles } from '../catalogue/puzzle-files.ts';
import { randomToken } from '../http/visitors.ts';
import type { Store } from '../store/store.ts';
import type { Database, Tables } from '../store/tables.ts';

/** The part of a puzzle's row that comes from its file. */
type Description = Pick<Tables['puzzles'], 'file' | 'present' | 'name' | 'search_text' | 'modified'>;

/** Rows written in one turn at the store, so that a first scan of a large library holds nobody up. */
const BATCH = 200;

export function describe(file: string, { puzzle, modified }: LibraryPuzzle): Description {
  return {
    file,
    present: 1,
    name: pathKey(stemOf(file)),
    search_text: searchTextOf(puzzle),
    modified: Math.floor(modified),
  };
}

/** Gives each new file a link, unlisted, and notes which have changed or gone. It reads only those that differ. */
export async function scanLibrary(files: PuzzleFiles, store: Store): Promise<void> {
  const rows = await store.read((db) =>
    db.selectFrom('puzzles').select(['file', 'modified']).where('present', '=', 1).execute(),
  );
  const unseen = new Map(rows.map(({ file, modified }) => [file, modified]));
  const differing: string[] = [];
  for (const batch of batches(await files.list(), BATCH)) {
    const times = await Promise.all(batch.map((path) => files.modified(path)));
    for (const [index, path] of batch.entries()) {
      if (unseen.get(path) === Math.floor(times[index] ?? Number.NaN)) unseen.delete(path);
      else differing.push(path);
    }
  }

  const changed = [...(await files.recallSound(differing))].map(([path, puzzle]) => describe(path, puzzle));
  for (const { file } of changed) unseen.delete(file);
  for (const batch of batches(changed, BATCH)) await store.write((db) => record(db, batch));
  for (const gone of batches([...unseen.keys()], BATCH))
    await store.write((db) =>
      db.updateTable('puzzles').set({ present: 0 }).where('file', 'in', gone).execute(),
    );
}

async function record(db: Database, puzzles: Description[]): Promise<void> {
  await db
    .insertInto('puzzles')
    .values(puzzles.map((puzzle) => ({ ...puzzle, link: randomToken(), listed: 0 as const, bytes: 0 })))
    .onConflict((conflict) =>
      conflict.column('file').doUpdateSet(({ ref }) => ({
        present: 1,
        modified: ref('excluded.modified'),
        search_text: ref('excluded.search_text'),
      })),
    )
    .execute();
}
