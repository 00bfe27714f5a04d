import type { RoomRules } from '../../../schema/api/referee.ts';
import type { Update } from '../../../schema/api/rooms.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { numberIn, OutageError } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/requests.ts';
import { type Progress, ProgressWriter } from './progress.ts';
import { claimRoom, loadRoom, NO_REFEREE, releaseRoom } from './queries.ts';
import { Room } from './room.ts';

const SWEEP_MILLISECONDS = 500;

/** The rooms that this server referees. Those with people in them are in memory, and the rest only in the database. */
export class LiveRooms {
  private readonly context: Context;
  private readonly broadcast: (room: string, update: Update) => void;
  private readonly writer: ProgressWriter;
  private readonly loaded = new Map<string, Room>();
  /** By room, the end of the claims and releases that are under way, which must not overtake each other. */
  private readonly turns = new Map<string, Promise<unknown>>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MILLISECONDS).unref();
  private isClosed = false;

  constructor(context: Context, broadcast: (room: string, update: Update) => void) {
    this.context = context;
    this.broadcast = broadcast;
    this.writer = new ProgressWriter(context.store);
    context.store.cluster?.onLost(() => {
      for (const room of this.loaded.values()) this.drop(room).disconnect();
    });
  }

  get(id: string): Room | undefined {
    return this.loaded.get(id);
  }

  /** The room, or the number of the other server that referees it. */
  async take(id: string, rules: RoomRules): Promise<Room | number> {
    return this.loaded.get(id) ?? this.inTurn(id, async () => this.loaded.get(id) ?? this.claim(id, rules));
  }

  /** Sends everyone out of the rooms of a puzzle that has been deleted. */
  endAll(link: string): void {
    for (const room of this.loaded.values()) {
      if (room.link === link) this.drop(room).end(coded('roomDeleted'), { final: true });
    }
  }

  /** Saves what is left. Other servers can take the rooms once the store has closed. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeper);
    await Promise.all([...this.loaded.values()].map((room) => room.close()));
  }

  private async claim(id: string, rules: RoomRules): Promise<Room | number> {
    const { store } = this.context;
    const { cluster } = store;
    if (!cluster) return this.load(id, rules, NO_REFEREE);
    const self = numberIn(cluster);
    const referee = await store.write((db) => claimRoom(db, id, self, cluster));
    if (referee === undefined) throw new HttpError(404, coded('noSuchRoom'));
    if (referee !== self) return referee;
    return this.load(id, rules, self).catch((error: unknown) => {
      this.release(id);
      throw error;
    });
  }

  private async load(id: string, rules: RoomRules, referee: number): Promise<Room> {
    const { limits, store } = this.context;
    const saved = await store.read((db) => loadRoom(db, id));
    if (!saved) throw new HttpError(404, coded('noSuchRoom'));
    if (this.isClosed || (store.cluster && store.cluster.server !== referee)) throw new OutageError();
    if (this.loaded.size >= limits.roomsInUse)
      throw new HttpError(503, coded('roomsBusy', { limit: limits.roomsInUse }));
    const room: Room = new Room(saved, {
      limits,
      rules,
      save: (progress) => this.save(room, { ...progress, referee }),
      broadcast: (update) => {
        if (this.loaded.get(id) === room) this.broadcast(id, update);
      },
    });
    this.loaded.set(id, room);
    return room;
  }

  /** A room that cannot save is ahead of the disk, so it is dropped. The next visitor loads it from what was saved. */
  private async save(room: Room, progress: Progress): Promise<boolean> {
    const { log, store } = this.context;
    if (this.loaded.get(room.id) !== room) return false;
    try {
      if (await this.writer.save(progress)) return true;
      if (store.cluster) this.drop(room).disconnect();
      else this.drop(room).end(coded('noSuchRoom'));
    } catch (error) {
      if (error instanceof OutageError) this.drop(room).disconnect();
      else {
        await log.append({ cause: reasonOf(error), location: 'rooms' });
        this.drop(room).end(coded('movesNotSaved'));
      }
    }
    return false;
  }

  private drop(room: Room): Room {
    if (this.loaded.get(room.id) === room) {
      this.loaded.delete(room.id);
      this.release(room.id);
    }
    return room;
  }

  /** Lets the next player's server take the room. If this fails, players are relayed here, and it is loaded again. */
  private release(id: string): void {
    const { store } = this.context;
    const self = store.cluster?.server;
    if (self === undefined) return;
    this.inTurn(id, async () => {
      if (!this.loaded.has(id)) await store.write((db) => releaseRoom(db, id, self));
    }).catch(() => {});
  }

  private inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = (this.turns.get(id) ?? Promise.resolve()).then(work);
    const end: Promise<void> = Promise.allSettled([result]).then(() => {
      if (this.turns.get(id) === end) this.turns.delete(id);
    });
    this.turns.set(id, end);
    return result;
  }

  private sweep(): void {
    const now = performance.now();
    for (const room of this.loaded.values()) {
      room.sweep(now);
      if (room.isIdle) this.drop(room);
    }
  }
}
