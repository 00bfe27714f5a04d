import type { RoomAnswer } from '../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { checkedTable } from '../../../schema/kinds/jigsaw/room/rules.ts';
import { reasonOf } from '../../../schema/text/wording.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import type { Member, RoomSocket } from './member.ts';
import { Archive, NO_SUCH_ROOM, type Progress } from './queries.ts';
import { Room } from './room.ts';

const SWEEP_MILLISECONDS = 500;
/** About what a stored table takes for each piece. */
const BYTES_PER_PIECE = 70;

/** A site's rooms. Those with people in them are in memory, and the rest only in the database. */
export class Rooms {
  private readonly context: Context;
  private readonly archive: Archive;
  private readonly awake = new Map<string, Room>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MILLISECONDS).unref();

  constructor(context: Context) {
    this.context = context;
    this.archive = new Archive(context.store, context.limits);
  }

  /** Returns the new room's id. */
  async create(address: string, given: unknown): Promise<string> {
    const found = await this.context.catalogue.find(address);
    if (found.puzzle.kind !== 'jigsaw') throw new HttpError(422, 'Only a jigsaw can be played together.');
    const table = checkedTable(found.puzzle, given);
    await this.context.ensureRoom(table.groups.length * BYTES_PER_PIECE);
    return this.archive.create(found, table);
  }

  async describe(room: string): Promise<RoomAnswer> {
    const row = await this.archive.find(room);
    const { address, id, puzzle } = await this.context.catalogue.find(row.link);
    if (id !== row.puzzle) {
      throw new HttpError(
        404,
        "This room's puzzle has been replaced by another. Open that and start a new room.",
      );
    }
    return { address, id, puzzle, pieces: row.pieces, present: this.awake.get(room)?.names ?? [] };
  }

  async enter(
    socket: RoomSocket,
    handshake: RoomRequests['handshake'],
  ): Promise<{ room: Room; member: Member }> {
    const id = handshake.room;
    await this.describe(id);
    const room = this.awake.get(id) ?? (await this.wake(id, socket.nsp));
    const member = room.admit(socket, handshake);
    if (socket.connected) socket.on('disconnect', () => room.leave(member));
    else room.leave(member);
    return { room, member };
  }

  /** Sends everyone out of the rooms of a puzzle that has been deleted. */
  endAll(link: string): void {
    for (const room of this.awake.values()) {
      if (room.link === link)
        this.end(room, 'This puzzle has been deleted, and its rooms with it.', { final: true });
    }
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.awake.values()].map((room) => room.close()));
  }

  private async wake(id: string, sockets: RoomSocket['nsp']): Promise<Room> {
    const { limits } = this.context;
    const saved = await this.archive.load(id);
    // Someone else may have woken it meanwhile.
    const room: Room =
      this.awake.get(id) ??
      new Room(saved, {
        limits,
        save: (progress) => this.save(room, progress),
        broadcast: (update) => sockets.to(id).emit('update', update),
      });
    if (!this.awake.has(id) && this.awake.size >= limits.roomsInUse) {
      throw new HttpError(
        503,
        `This site is busy: ${limits.roomsInUse} rooms are in use, which is its limit.`,
      );
    }
    this.awake.set(id, room);
    return room;
  }

  /** A room that cannot save is ahead of the disk, so it is dropped. The next visitor wakes it from what was saved. */
  private async save(room: Room, progress: Progress): Promise<boolean> {
    if (this.awake.get(room.id) !== room) return false;
    try {
      if (await this.archive.save(progress)) return true;
      this.end(room, NO_SUCH_ROOM, { final: false });
    } catch (error) {
      await this.context.log.append({ cause: reasonOf(error), location: 'rooms' });
      this.end(room, "The server could not save the last moves. It is in the log for the site's owner.", {
        final: false,
      });
    }
    return false;
  }

  private end(room: Room, message: string, options: { final: boolean }): void {
    if (this.awake.get(room.id) === room) this.awake.delete(room.id);
    room.end(message, options);
  }

  private sweep(): void {
    const now = performance.now();
    for (const room of this.awake.values()) {
      room.sweep(now);
      if (room.isDeserted) this.awake.delete(room.id);
    }
  }
}
