// A database knows puzzles by their paths, so with another library it would show that one's files under this site's
// links. Hence a library and its PostgreSQL database hold the same random id, and neither is used without the other.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { printable } from '../../../schema/messages/wording.ts';
import { makeStateFolder, statePath } from '../../library/state.ts';
import { randomToken } from '../../system/random-token.ts';
import { writeWhole } from '../../system/write.ts';
import type { Database } from '../store.ts';
import type { Address } from './address.ts';

const SETTING = 'site';

interface Tie {
  version: 1;
  id: string;
  /** Where the site was last seen, once a database is known to hold the id. */
  database?: string;
}

/** Throws if the library's SQLite file is not its site, or no longer is. */
export function checkNotMoved(library: string): void {
  const database = readTie(library)?.database;
  if (database === undefined) return;
  throw new InputError(
    'siteMoved',
    `This library's site is in ${printable(database)}. Give its URL in --database or PUZZLE_TOOLS_DATABASE. To go back to SQLite, without all that has happened since it moved, delete ${printable(fileOf(library))}.`,
  );
}

/**
 * Gives the database this library's id, or throws if either belongs to another. Call it in a transaction that has
 * prepared the schema, and `noteTied` after that. With `isEmpty`, the database has nothing that another could lose.
 */
export async function tie(db: Database, library: string, { label }: Address, isEmpty = false): Promise<void> {
  const own = readTie(library) ?? (await writeTie(library, { version: 1, id: randomToken() }));
  const setting = await db
    .selectFrom('settings')
    .select('value')
    .where('name', '=', SETTING)
    .executeTakeFirst();
  if (setting?.value === own.id) return;

  const ifItIs = `If it is this site's own, say so in psql: delete from settings where name = '${SETTING}'; insert into settings values ('${SETTING}', '${own.id}');`;
  if (!isEmpty && (setting || !(await holdsMostOf(library, db)))) {
    throw new InputError(
      'otherLibrary',
      `${printable(label)} holds the site of another library. Give each library an empty database of its own, or leave out --database and PUZZLE_TOOLS_DATABASE.\n${ifItIs}`,
    );
  }
  if (own.database !== undefined) {
    throw new InputError(
      'siteMoved',
      `This library's site was last in ${printable(own.database)}, and ${printable(label)} does not hold it. Check the URL, or restore a backup into that database. To leave that site behind, delete ${printable(fileOf(library))}.`,
    );
  }
  await db
    .insertInto('settings')
    .values({ name: SETTING, value: own.id })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: own.id }))
    .execute();
}

export async function noteTied(library: string, { label }: Address): Promise<void> {
  const own = readTie(library);
  if (own && own.database !== label) await writeTie(library, { ...own, database: label });
}

/** Earlier releases stored no id, so their databases are known by their puzzles. */
async function holdsMostOf(library: string, db: Database): Promise<boolean> {
  const rows = await db.selectFrom('puzzles').select('file').where('present', '=', 1).execute();
  return (
    rows.length === 0 || rows.filter(({ file }) => existsSync(join(library, file))).length > rows.length / 2
  );
}

function fileOf(library: string): string {
  return statePath(library, 'postgres.json');
}

function readTie(library: string): Tie | undefined {
  const file = fileOf(library);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  try {
    const stored: Tie = JSON.parse(text);
    if (stored.version === 1 && /^[0-9a-f]{32}$/.test(stored.id)) return stored;
  } catch {
    // Refused below, like a file from a newer release.
  }
  throw new InputError(
    'damagedRecord',
    `${printable(file)} names this site's database, and cannot be read. Update puzzle-tools, or restore it from a backup.`,
  );
}

async function writeTie(library: string, stored: Tie): Promise<Tie> {
  makeStateFolder(library);
  await writeWhole(fileOf(library), `${JSON.stringify(stored)}\n`);
  return stored;
}
