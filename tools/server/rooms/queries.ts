import type { Selectable } from 'kysely';
import type { RoomMove } from '../../../schema/api/rooms.ts';
import { countOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { jigsawRules } from '../../../schema/kinds/jigsaw/rules.ts';
import type { JigsawState } from '../../../schema/kinds/jigsaw/state.ts';
import type { Catalogued } from '../catalogue/catalogue.ts';
import { HttpError } from '../http/http-error.ts';
import { randomToken } from '../http/visitors.ts';
import type { Limits } from '../limits.ts';
import type { Store } from '../store/store.ts';
import type { Database, Tables } from '../store/tables.ts';
import { Beat } from './throttle.ts';

const DAY = 24 * 60 * 60_000;
/** The server does nothing else while it waits for the disk, so many busy rooms must not have it wait all the time. */
const WRITE_MILLISECONDS = 15;

export const NO_SUCH_ROOM = 'This site has no such room. The link may be cut short, or its puzzle deleted.';

type RoomRow = Selectable<Tables['rooms']>;
export type Seat = Omit<Tables['room_seats'], 'room'>;

export interface SavedRoom extends RoomRow {
  table: JigsawState;
  seats: Seat[];
}

/** What a room has to keep since it last saved, which was after move `after`. */
export interface Progress {
  room: string;
  after: number;
  moves: RoomMove[];
  /** The table after these moves, when it is to replace the whole log. */
  table: JigsawState | undefined;
  seats: Seat[];
  elapsed: number;
}

/** Rooms in the database. Each is a log: a table, and the moves made since. */
export class Archive {
  private readonly store: Store;
  private readonly limits: Limits;
  private readonly beat = new Beat(() => this.writeWaiting());
  private readonly waiting: { progress: Progress; settle(isSaved: Promise<boolean>): void }[] = [];

  constructor(store: Store, limits: Limits) {
    this.store = store;
    this.limits = limits;
  }

  /** Returns the new room's id. */
  async create({ address, id: puzzle }: Catalogued, table: JigsawState): Promise<string> {
    const { rooms, roomDays } = this.limits;
    const [id, visited] = [randomToken(), Date.now()];
    await this.store.write(async (db) => {
      await db
        .deleteFrom('rooms')
        .where('visited', '<', visited - roomDays * DAY)
        .execute();
      const { count } = await db
        .selectFrom('rooms')
        .select(({ fn }) => fn.countAll().as('count'))
        .executeTakeFirstOrThrow();
      if (Number(count) >= rooms) {
        throw new HttpError(
          507,
          `This site has reached its limit of ${rooms} rooms. A room ends with its puzzle, or ${roomDays} days after its last visit.`,
        );
      }
      const row = {
        id,
        link: address,
        puzzle,
        pieces: countOf(table.grid),
        number: 0,
        elapsed: table.at,
        visited,
      };
      await db.insertInto('rooms').values(row).execute();
      await db
        .insertInto('room_log')
        .values(tableRow(id, 0, table))
        .execute();
    });
    return id;
  }

  find(id: string): Promise<RoomRow> {
    return this.store.read((db) => rowOf(db, id));
  }

  load(id: string): Promise<SavedRoom> {
    return this.store.read(async (db) => {
      const row = await rowOf(db, id);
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
      const [start, ...moves] = log.map(({ entry }) => JSON.parse(entry));
      let table: JigsawState = start.table;
      for (const move of moves) {
        // Only newer rules could refuse one, and that should not cost the whole room.
        const outcome = jigsawRules.apply(table, move);
        if (outcome.ok) table = outcome.state;
      }
      return { ...row, table, seats };
    });
  }

  /**
   * Resolves once the progress is on disk; to false if the room has been deleted, or changed by another server.
   * Rooms that save at about the same time share one transaction, and so one wait for the disk.
   */
  save(progress: Progress): Promise<boolean> {
    this.beat.ask(WRITE_MILLISECONDS);
    return new Promise((settle) => this.waiting.push({ progress, settle }));
  }

  private async writeWaiting(): Promise<void> {
    const batch = this.waiting.splice(0);
    const written = this.store.write(async (db) => {
      const results: boolean[] = [];
      for (const { progress } of batch) results.push(await append(db, progress));
      return results;
    });
    for (const [index, { settle }] of batch.entries())
      settle(written.then((results) => results[index] === true));
    await Promise.allSettled([written]);
  }
}

async function rowOf(db: Database, id: string): Promise<RoomRow> {
  const row = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new HttpError(404, NO_SUCH_ROOM);
  return row;
}

function tableRow(room: string, number: number, table: JigsawState): Tables['room_log'] {
  return { room, number, entry: JSON.stringify({ rulesVersion: jigsawRules.version, table }) };
}

async function append(
  db: Database,
  { room, after, moves, table, seats, elapsed }: Progress,
): Promise<boolean> {
  const number = after + moves.length;
  const { numUpdatedRows } = await db
    .updateTable('rooms')
    .set({ number, elapsed, visited: Date.now() })
    .where('id', '=', room)
    .where('number', '=', after)
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) === 0) return false;

  if (table) await db.deleteFrom('room_log').where('room', '=', room).execute();
  const entries = table
    ? [tableRow(room, number, table)]
    : moves.map((move, index) => ({ room, number: after + index + 1, entry: JSON.stringify(move) }));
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
