import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';

type Dialect = 'sqlite' | 'postgres';

/** Each runs once, in this order, and is recorded by name. Never change or rename one that is released. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>, dialect: Dialect) => Promise<void>> = {
  'create scores': createScores,
  'create site': createSite,
  'create uploads': createUploads,
  'create rooms': createRooms,
  'note who unlisted': noteWhoUnlisted,
  'search without quotation marks': dropQuotationMarks,
  'describe scores': describeScores,
  'share rooms between servers': shareRooms,
  'tie links to puzzles': tieLinks,
  'create games': createGames,
};

/** The names of the migrations that the database still needs. */
export async function pendingMigrations(db: Kysely<unknown>): Promise<string[]> {
  await sql`create table if not exists migrations (name text primary key)`.execute(db);
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
  const applied = rows.map(({ name }) => name);
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    throw new Error('a newer version wrote it: update puzzle-tools');
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
}

/** Call it inside a transaction. */
export async function migrate(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  for (const name of await pendingMigrations(db)) {
    await MIGRATIONS[name]?.(db, dialect);
    await sql`insert into migrations (name) values (${name})`.execute(db);
  }
}

/** Starts a table whose `id` counts up, and is never used twice. */
function numberedTable(
  db: Kysely<unknown>,
  dialect: Dialect,
  name: string,
): CreateTableBuilder<string, 'id'> {
  const table = db.schema.createTable(name);
  return dialect === 'sqlite'
    ? table.addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    : table.addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity());
}

async function createScores(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await numberedTable(db, dialect, 'scores')
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('division', 'text', (column) => column.notNull())
    .addColumn('link', 'text')
    .addColumn('game_hash', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('unit', 'text', (column) => column.notNull())
    .addColumn('value', 'bigint', (column) => column.notNull())
    .addColumn('milliseconds', 'bigint', (column) => column.notNull())
    .addColumn('rank_major', 'bigint', (column) => column.notNull())
    .addColumn('rank_minor', 'bigint', (column) => column.notNull())
    .addColumn('created', 'bigint', (column) => column.notNull())
    .addUniqueConstraint('scores_once', ['board', 'game_hash'])
    .execute();
  const index = (name: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(name).on('scores').columns(columns).execute();
  await index('scores_ranked', ['board', 'division', 'rank_major', 'rank_minor', 'id']);
  await index('scores_latest', ['board', 'id']);
  await index('scores_by_link', ['link']);
}

async function createSite(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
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
  await numberedTable(db, dialect, 'comments')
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
  // With the search text, a search never leaves the index. PostgreSQL would refuse a long title there.
  const searched = dialect === 'sqlite' ? ['search_text'] : [];
  await index('puzzles_front_page', 'puzzles', ['listed', 'present', 'modified', 'link', ...searched]);
  await index('puzzles_by_maker', 'puzzles', ['maker', 'present', 'bytes']);
  await index('puzzles_by_name', 'puzzles', ['name']);
  await index('comments_by_link', 'comments', ['link', 'id']);
}

async function createUploads(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await numberedTable(db, dialect, 'uploads')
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

async function createRooms(db: Kysely<unknown>): Promise<void> {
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

async function noteWhoUnlisted(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('puzzles')
    .addColumn('unlisted_by_owner', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}

async function dropQuotationMarks(db: Kysely<unknown>): Promise<void> {
  for (const mark of '\'‘’ʼ`"“”')
    await sql`update puzzles set search_text = replace(search_text, ${mark}, '') where search_text like ${`%${mark}%`}`.execute(
      db,
    );
}

async function describeScores(db: Kysely<unknown>): Promise<void> {
  for (const column of ['title', 'checklist'])
    await db.schema.alterTable('scores').addColumn(column, 'text').execute();
}

async function shareRooms(db: Kysely<unknown>): Promise<void> {
  const zero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);
  await db.schema.alterTable('rooms').addColumn('referee', 'integer', zero).execute();
  await db.schema.alterTable('room_seats').addColumn('present', 'integer', zero).execute();
}

async function tieLinks(db: Kysely<unknown>): Promise<void> {
  const puzzles = db.schema.alterTable('puzzles');
  await puzzles.addColumn('puzzle', 'text').execute();
  await puzzles.addColumn('listed_by', 'text').execute();
  await puzzles.addColumn('vacated', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await db.schema.createIndex('puzzles_by_lister').on('puzzles').column('listed_by').execute();
}

async function createGames(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await numberedTable(db, dialect, 'games')
    .addColumn('link', 'text', (column) => column.notNull())
    .addColumn('puzzle', 'text', (column) => column.notNull())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('outcome', 'text', (column) => column.notNull())
    .addColumn('progress', 'integer', (column) => column.notNull())
    .addColumn('checklist', 'text')
    .addColumn('milliseconds', 'bigint', (column) => column.notNull())
    .addColumn('changed', 'bigint', (column) => column.notNull())
    .addUniqueConstraint('games_once', ['link', 'game'])
    .execute();
}
