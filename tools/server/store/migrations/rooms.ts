import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

export async function createRooms(db: Kysely<unknown>): Promise<void> {
  const partOfRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references('rooms.id').onDelete('cascade');
  await db.schema
    .createTable('rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('link', 'text', (column) => column.notNull())
    .addColumn('puzzle', 'text', (column) => column.notNull())
    .addColumn('pieces', 'integer', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('elapsed', 'bigint', (column) => column.notNull())
    .addColumn('visited', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('room_log')
    .addColumn('room', 'text', partOfRoom)
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('entry', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('room_log_key', ['room', 'number'])
    .execute();
  await db.schema
    .createTable('room_seats')
    .addColumn('room', 'text', partOfRoom)
    .addColumn('seat', 'integer', (column) => column.notNull())
    .addColumn('claim', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('joins', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('room_seats_key', ['room', 'seat'])
    .execute();
  await db.schema.createIndex('rooms_by_link').on('rooms').column('link').execute();
}
