import { type Selectable, sql } from 'kysely';
import { fileNamedBy, searchTerms } from '../../../schema/api/matching.ts';
import type { Database, Tables } from '../../store/store.ts';
import { randomToken } from '../../system/random-token.ts';
import { PAGE_SIZE, type PageQuery } from './catalogue.ts';

export type PuzzleRow = Selectable<Tables['puzzles']>;
/** The values that a row must have. */
export type Filter = Partial<PuzzleRow>;
/** The part of a puzzle's row that comes from its file. */
export type Description = Pick<
  PuzzleRow,
  'file' | 'present' | 'puzzle' | 'name' | 'search_text' | 'modified'
>;

export function findPuzzle(db: Database, filter: Filter): Promise<PuzzleRow | undefined> {
  return db
    .selectFrom('puzzles')
    .selectAll()
    .where((row) => row.and(filter))
    .executeTakeFirst();
}

/** One page and the first row of the next: the files of `first` in that order, then the rest, newest first. */
export async function searchPuzzles(
  db: Database,
  filter: Filter,
  { search, page }: PageQuery,
  { first, hidden }: { first: readonly string[]; hidden: ReadonlySet<string> },
): Promise<PuzzleRow[]> {
  const terms = searchTerms(search).map(
    (term) => sql<boolean>`search_text like ${`%${term.replace(/[!%_]/g, '!$&')}%`} escape '!'`,
  );
  const name = fileNamedBy(search);
  const matching = db
    .selectFrom('puzzles')
    .selectAll()
    .where((row) => row.and({ ...filter, present: 1 }))
    .where((row) => (name ? row.or([row('name', '=', name), row.and(terms)]) : row.and(terms)));

  const found = first.length > 0 ? await matching.where('file', 'in', first).execute() : [];
  const byFile = new Map(found.map((row) => [row.file, row]));
  const leading = first.flatMap((file) => (hidden.has(file) ? [] : (byFile.get(file) ?? [])));
  const earlier = (page - 1) * PAGE_SIZE;
  const rest = await matching
    .$if(first.length > 0, (query) => query.where('file', 'not in', first))
    .orderBy('modified', 'desc')
    .orderBy('link', 'desc')
    .limit(PAGE_SIZE + 1)
    .offset(Math.max(0, earlier - leading.length))
    .execute();
  return [...leading.slice(earlier), ...rest].slice(0, PAGE_SIZE + 1);
}

export async function filesWhere(db: Database, filter: Filter): Promise<string[]> {
  const rows = await db
    .selectFrom('puzzles')
    .select('file')
    .where((row) => row.and(filter))
    .execute();
  return rows.map(({ file }) => file);
}

export function recordedFiles(
  db: Database,
): Promise<Pick<PuzzleRow, 'file' | 'present' | 'puzzle' | 'modified'>[]> {
  return db
    .selectFrom('puzzles')
    .select(['file', 'present', 'puzzle', 'modified'])
    .where('vacated', '=', 0)
    .execute();
}

export async function updateFiles(db: Database, files: string[], values: Filter): Promise<void> {
  await db.updateTable('puzzles').set(values).where('file', 'in', files).execute();
}

/** What the owner has chosen on the site stays. */
export async function listByManifest(db: Database, files: string[], listed: boolean): Promise<void> {
  await db
    .updateTable('puzzles')
    .set({ listed: listed ? 1 : 0, listed_by: 'manifest' })
    .where('file', 'in', files)
    .where('unlisted_by_owner', '=', 0)
    .where((row) =>
      row.or([row('listed_by', 'is', null), row.and({ listed_by: 'manifest', listed: listed ? 0 : 1 })]),
    )
    .execute();
}

export async function uploadedBytes(db: Database): Promise<number> {
  const { bytes } = await db
    .selectFrom('puzzles')
    .select(({ fn }) => fn.sum('bytes').as('bytes'))
    .where('maker', '>', '')
    .where('present', '=', 1)
    .executeTakeFirstOrThrow();
  return Number(bytes);
}

/** Returns the puzzle's link. */
export async function recordUpload(
  db: Database,
  upload: Description & Pick<PuzzleRow, 'listed' | 'maker' | 'bytes'>,
): Promise<string> {
  await db
    .insertInto('puzzles')
    .values({ ...upload, link: randomToken() })
    // A scan may have met the file first. A repeat must not undo what its maker has chosen since.
    .onConflict((conflict) => conflict.column('file').doUpdateSet(upload).where('puzzles.maker', 'is', null))
    .execute();
  const row = db.selectFrom('puzzles').select('link').where('file', '=', upload.file);
  return (await row.executeTakeFirstOrThrow()).link;
}

/** A new puzzle gets a link and is unlisted. A known one keeps its link and its listing. */
export async function recordFiles(db: Database, puzzles: Description[]): Promise<void> {
  const byFile = new Map(puzzles.map((puzzle) => [puzzle.file, puzzle]));
  const vacated = db
    .selectFrom('puzzles')
    .selectAll()
    .where('file', 'in', [...byFile.keys()])
    .where('vacated', '=', 1);
  for (const row of await vacated.execute()) {
    const now = byFile.get(row.file);
    // The row of an earlier release has no identity, but a file that is moved keeps its time.
    if (row.puzzle ? row.puzzle !== now?.puzzle : row.modified !== now?.modified) await retire(db, row);
  }
  await db
    .insertInto('puzzles')
    .values(puzzles.map((puzzle) => ({ ...puzzle, link: randomToken(), listed: 0 as const, bytes: 0 })))
    .onConflict((conflict) =>
      conflict.column('file').doUpdateSet(({ ref }) => ({
        present: 1,
        vacated: 0,
        puzzle: ref('excluded.puzzle'),
        name: ref('excluded.name'),
        modified: ref('excluded.modified'),
        search_text: ref('excluded.search_text'),
      })),
    )
    .execute();
}

/** Gives the row of the file `from` a new path, at which it is yet to be read. False if there is no such row. */
export async function movePuzzle(db: Database, from: string, to: string): Promise<boolean> {
  if (!(await findPuzzle(db, { file: from }))) return false;
  const earlier = await findPuzzle(db, { file: to });
  if (earlier) await retire(db, earlier);
  await updateFiles(db, [from], { file: to, present: 0, vacated: 0 });
  return true;
}

/** A puzzle whose path another has taken keeps its comments and scores, under a path that no file has. */
async function retire(db: Database, { file, link }: PuzzleRow): Promise<void> {
  await db
    .updateTable('puzzles')
    .set({ file: `${file}/${randomToken()}`, present: 0, vacated: 1 })
    .where('link', '=', link)
    .execute();
}

/** The owner's word is the last. Resolves to false, with nothing changed, when a maker would overrule it. */
export async function setListed(
  db: Database,
  link: string,
  listed: boolean,
  isOwner: boolean,
): Promise<boolean> {
  let update = db
    .updateTable('puzzles')
    .set({ listed: listed ? 1 : 0, listed_by: 'person' })
    .where('link', '=', link);
  if (isOwner) update = update.set({ unlisted_by_owner: listed ? 0 : 1 });
  else if (listed) update = update.where('unlisted_by_owner', '=', 0);
  return (await update.returning('link').executeTakeFirst()) !== undefined;
}

export async function deletePuzzle(db: Database, link: string): Promise<void> {
  for (const table of ['comments', 'scores', 'games', 'rooms', 'puzzles'] as const)
    await db.deleteFrom(table).where('link', '=', link).execute();
}
