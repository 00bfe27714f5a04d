import type { Kysely } from 'kysely';

export async function createScores(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('scores')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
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
