import type { Kysely } from 'kysely';

export async function createSite(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('puzzles')
    .addColumn('link', 'text', (column) => column.primaryKey())
    .addColumn('file', 'text', (column) => column.notNull().unique())
    .addColumn('listed', 'integer', (column) => column.notNull())
    .addColumn('present', 'integer', (column) => column.notNull())
    .addColumn('maker', 'text')
    .addColumn('bytes', 'bigint', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('search_text', 'text', (column) => column.notNull())
    .addColumn('modified', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('comments')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('link', 'text')
    .addColumn('author', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('created', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  const index = (name: string, table: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(name).on(table).columns(columns).execute();
  // It holds the search text too, so that a search never leaves the index.
  await index('puzzles_front_page', 'puzzles', ['listed', 'present', 'modified', 'link', 'search_text']);
  await index('puzzles_by_maker', 'puzzles', ['maker', 'present', 'bytes']);
  await index('puzzles_by_name', 'puzzles', ['name']);
  await index('comments_by_link', 'comments', ['link', 'id']);
}
