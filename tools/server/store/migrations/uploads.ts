import type { Kysely } from 'kysely';

export async function createUploads(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('uploads')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('ticket', 'text', (column) => column.notNull().unique())
    .addColumn('file', 'text', (column) => column.notNull())
    .addColumn('bytes', 'bigint', (column) => column.notNull())
    .addColumn('maker', 'text', (column) => column.notNull())
    .addColumn('options', 'text', (column) => column.notNull())
    .addColumn('holder', 'integer')
    .addColumn('name', 'text')
    .addColumn('landing', 'text')
    .addColumn('outcome', 'text')
    .addColumn('changed', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('uploads_in_line').on('uploads').columns(['outcome', 'id']).execute();
  await db.schema.createIndex('uploads_by_age').on('uploads').column('changed').execute();
}
