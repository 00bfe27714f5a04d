import type { Selectable } from 'kysely';
import type { Checkpoint, LoggedMove, RoomLog } from '../../../schema/api/referee.ts';
import type { Cluster, Database, Tables } from '../../store/store.ts';

export const NO_REFEREE = 0;

export type RoomRow = Selectable<Tables['rooms']>;
export type Seat = Omit<Tables['room_seats'], 'room' | 'present'>;

export interface SavedRoom extends RoomRow {
  log: RoomLog;
  seats: Seat[];
}

/** Deletes the rooms that have had no visit since `time`, and returns how many are left. */
export async function pruneRooms(db: Database, time: number): Promise<number> {
  await db.deleteFrom('rooms').where('visited', '<', time).execute();
  const { count } = await db
    .selectFrom('rooms')
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function addRoom(db: Database, row: Omit<RoomRow, 'referee'>, start: Checkpoint): Promise<void> {
  await db.insertInto('rooms').values(row).execute();
  await db
    .insertInto('room_log')
    .values(logRow(row.id, 0, start))
    .execute();
}

export function findRoom(db: Database, id: string): Promise<RoomRow | undefined> {
  return db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function loadRoom(db: Database, id: string): Promise<SavedRoom | undefined> {
  const row = await findRoom(db, id);
  const log = await db
    .selectFrom('room_log')
    .select('entry')
    .where('room', '=', id)
    .orderBy('number')
    .execute();
  const seats = await db
    .selectFrom('room_seats')
    .select(['seat', 'claim', 'name', 'joins'])
    .where('room', '=', id)
    .orderBy('seat')
    .execute();
  return row && { ...row, seats, log: log.map(({ entry }) => JSON.parse(entry)) as RoomLog };
}

/** Makes `self` the room's referee, unless a running server is. Returns whichever now is, or nothing if there is no such room. */
export async function claimRoom(
  db: Database,
  id: string,
  self: number,
  cluster: Cluster,
): Promise<number | undefined> {
  const referee = (await findRoom(db, id))?.referee;
  if (referee === undefined) return undefined;
  if (referee !== self && referee !== NO_REFEREE && (await cluster.isRunning(db, referee))) return referee;
  // This waits for the row's lock, and so for the last save of the old referee, and fails if a rival came first.
  const claimed = await db
    .updateTable('rooms')
    .set({ referee: self })
    .where('id', '=', id)
    .where('referee', '=', referee)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return claimRoom(db, id, self, cluster);
  await db
    .updateTable('room_seats')
    .set({ present: 0 })
    .where('room', '=', id)
    .where('present', '=', 1)
    .execute();
  return self;
}

export async function releaseRoom(db: Database, id: string, self: number): Promise<void> {
  await db
    .updateTable('rooms')
    .set({ referee: NO_REFEREE })
    .where('id', '=', id)
    .where('referee', '=', self)
    .execute();
}

/** The names of those in a room, as its referee last saved them. */
export async function savedNames(
  db: Database,
  { id, referee }: RoomRow,
  cluster: Cluster,
): Promise<string[]> {
  if (referee === NO_REFEREE || !(await cluster.isRunning(db, referee))) return [];
  const seats = await db
    .selectFrom('room_seats')
    .select('name')
    .where('room', '=', id)
    .where('present', '=', 1)
    .orderBy('seat')
    .execute();
  return seats.map(({ name }) => name);
}

export function logRow(room: string, number: number, entry: Checkpoint | LoggedMove): Tables['room_log'] {
  return { room, number, entry: JSON.stringify(entry) };
}
