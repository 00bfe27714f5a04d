import type { Openings } from '../../../schema/api/site.ts';
import type { Database } from '../../store/store.ts';

/** The name of each one's row, whose value is "open" or "closed". */
const ROWS: Record<keyof Openings, string> = { uploadsOpen: 'uploads', commentsOpen: 'comments' };

/** A database that was lost and started afresh opens nothing that the owner may have closed. */
export async function readOpenings(db: Database): Promise<Openings> {
  const values = await readSettings(db);
  return {
    uploadsOpen: values.get(ROWS.uploadsOpen) === 'open',
    commentsOpen: values.get(ROWS.commentsOpen) === 'open',
  };
}

export async function setOpenings(db: Database, openings: Partial<Openings>): Promise<void> {
  for (const [key, isOpen] of Object.entries(openings)) {
    const value = isOpen ? 'open' : 'closed';
    await db
      .insertInto('settings')
      .values({ name: ROWS[key as keyof Openings], value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}

/** Decides what the owner has not. A new site that shows a collection is there to be played, so it starts closed. */
export async function settleOpenings(db: Database, hasCollection: boolean): Promise<void> {
  const values = await readSettings(db);
  const missing = Object.values(ROWS).filter((name) => !values.has(name));
  if (missing.length === 0) return;
  const isNew = !(await db.selectFrom('puzzles').select('link').limit(1).executeTakeFirst());
  const value = isNew && hasCollection ? 'closed' : 'open';
  await db
    .insertInto('settings')
    .values(missing.map((name) => ({ name, value })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function readSettings(db: Database): Promise<Map<string, string>> {
  const rows = await db.selectFrom('settings').selectAll().execute();
  return new Map(rows.map(({ name, value }) => [name, value]));
}
