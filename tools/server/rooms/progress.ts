import { sql } from 'kysely';
import type { Checkpoint, LoggedMove } from '../../../schema/api/referee.ts';
import type { Database, Store, Tables } from '../../store/store.ts';
import { logRow } from './queries.ts';
import { Throttle } from './throttle.ts';

/** The least gap between writes. On SQLite the server does nothing else while it waits for the disk. */
const WRITE_MILLISECONDS = 15;
/** A transaction costs far more than one more move in it, and in a cluster every server makes its own. */
const CLUSTER_WRITE_MILLISECONDS = 40;
/** Both databases limit the values in a statement. */
const ROWS_A_STATEMENT = 2000;

/** What has happened in a room since it last saved, which was after move `after`. */
export interface Progress {
  room: string;
  /** The number under which this server took the room. */
  referee: number;
  after: number;
  moves: LoggedMove[];
  /** The table after these moves, when it is to replace the whole log. */
  checkpoint: Checkpoint | undefined;
  seats: Omit<Tables['room_seats'], 'room'>[];
  elapsed: number;
}

/** Rooms that save at about the same time share one transaction, and so one wait for the disk. */
export class ProgressWriter {
  private readonly store: Store;
  private readonly throttle = new Throttle(() => this.writeUnsaved());
  private readonly unsaved: { progress: Progress; resolve(isSaved: Promise<boolean>): void }[] = [];

  constructor(store: Store) {
    this.store = store;
  }

  /** Resolves to false if the room has been deleted, or taken or changed by another server. */
  save(progress: Progress): Promise<boolean> {
    this.throttle.request(this.store.cluster ? CLUSTER_WRITE_MILLISECONDS : WRITE_MILLISECONDS);
    return new Promise((resolve) => this.unsaved.push({ progress, resolve }));
  }

  private async writeUnsaved(): Promise<void> {
    const waiting = this.unsaved.splice(0);
    // A room that was dropped and loaded again can be here twice. Only the later one still has players.
    const batch = [...new Map(waiting.map(({ progress }) => [progress.room, progress])).values()];
    const written = this.store.write((db) => saveProgress(db, batch));
    for (const { progress, resolve } of waiting) resolve(written.then((saved) => saved.includes(progress)));
    await Promise.allSettled([written]);
  }
}

/** Returns those that were saved. Each statement serves every room, since on PostgreSQL each is a round trip. */
async function saveProgress(db: Database, batch: Progress[]): Promise<Progress[]> {
  const saved = await advanceRooms(db, batch);
  const replaced = saved.flatMap(({ room, checkpoint }) => (checkpoint ? room : []));
  if (replaced.length > 0) await db.deleteFrom('room_log').where('room', 'in', replaced).execute();

  const entries = saved.flatMap(({ room, after, moves, checkpoint }) =>
    checkpoint
      ? [logRow(room, after + moves.length, checkpoint)]
      : moves.map((move, index) => logRow(room, after + index + 1, move)),
  );
  while (entries.length > 0)
    await db.insertInto('room_log').values(entries.splice(0, ROWS_A_STATEMENT)).execute();

  const seats = saved.flatMap(({ room, seats: changed }) => changed.map((seat) => ({ ...seat, room })));
  while (seats.length > 0) {
    await db
      .insertInto('room_seats')
      .values(seats.splice(0, ROWS_A_STATEMENT))
      .onConflict((conflict) =>
        conflict
          .columns(['room', 'seat'])
          .doUpdateSet(({ ref }) => ({ joins: ref('excluded.joins'), present: ref('excluded.present') })),
      )
      .execute();
  }
  return saved;
}

/** A row changes only for its own referee, and only from the move that it ended on. It then stays locked. */
async function advanceRooms(db: Database, batch: Progress[]): Promise<Progress[]> {
  const values = batch.map(({ room, referee, after, moves, elapsed }) => {
    const numbers = [referee, after, after + moves.length, elapsed].map(
      (value) => sql`cast(${value} as bigint)`,
    );
    return sql`(${room}, ${sql.join(numbers)})`;
  });
  const { rows } = await sql<{ id: string }>`
    with progress (room, referee, previous, number, elapsed) as (values ${sql.join(values)})
    update rooms set number = progress.number, elapsed = progress.elapsed, visited = ${Date.now()}
    from progress
    where rooms.id = progress.room and rooms.referee = progress.referee and rooms.number = progress.previous
    returning id`.execute(db);
  const advanced = new Set(rows.map(({ id }) => id));
  return batch.filter(({ room }) => advanced.has(room));
}
