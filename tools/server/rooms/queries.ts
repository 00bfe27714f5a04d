import type { Selectable } from 'kysely';
import type { Checkpoint, LoggedMove, RoomLog } from '../../../schema/game/room.ts';
import type { Database, Tables } from '../store/tables.ts';

export type RoomRow = Selectable<Tables['rooms']>;
export type Seat = Omit<Tables['room_seats'], 'room'>;

export interface SavedRoom extends RoomRow {
  log: RoomLog;
  seats: Seat[];
}

/** What has happened in a room since it last saved, which was after move `after`. */
export interface Progress {
  room: string;
  after: number;
  moves: LoggedMove[];
  /** The table after these moves, when it is to replace the whole log. */
  checkpoint: Checkpoint | undefined;
  seats: Seat[];
  elapsed: number;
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

export async function addRoom(db: Database, row: RoomRow, start: Checkpoint): Promise<void> {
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

/** Returns false if the room has been deleted, or changed by another server. */
export async function saveProgress(
  db: Database,
  { room, after, moves, checkpoint, seats, elapsed }: Progress,
): Promise<boolean> {
  const number = after + moves.length;
  const { numUpdatedRows } = await db
    .updateTable('rooms')
    .set({ number, elapsed, visited: Date.now() })
    .where('id', '=', room)
    .where('number', '=', after)
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) === 0) return false;

  if (checkpoint) await db.deleteFrom('room_log').where('room', '=', room).execute();
  const entries = checkpoint
    ? [logRow(room, number, checkpoint)]
    : moves.map((move, index) => logRow(room, after + index + 1, move));
  if (entries.length > 0) await db.insertInto('room_log').values(entries).execute();
  if (seats.length > 0) {
    await db
      .insertInto('room_seats')
      .values(seats.map((seat) => ({ ...seat, room })))
      .onConflict((conflict) =>
        conflict.columns(['room', 'seat']).doUpdateSet(({ ref }) => ({ joins: ref('excluded.joins') })),
      )
      .execute();
  }
  return true;
}

function logRow(room: string, number: number, entry: Checkpoint | LoggedMove): Tables['room_log'] {
  return { room, number, entry: JSON.stringify(entry) };
}
