import type { RoomAnswer } from '../../../schema/api/rooms.ts';
import type { RoomRules } from '../../../schema/game/room.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { reasonOf } from '../../../schema/text/wording.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { randomToken } from '../http/visitors.ts';
import type { Member, RoomSocket } from './member.ts';
import { addRoom, findRoom, loadRoom, type Progress, pruneRooms, saveProgress } from './queries.ts';
import { Room } from './room.ts';
import { Throttle } from './throttle.ts';

const SWEEP_MILLISECONDS = 500;
/** About what a stored table takes for each piece. */
const BYTES_PER_PIECE = 70;
const DAY = 24 * 60 * 60_000;
/** The least gap between writes. The server does nothing else while it waits for the disk. */
const WRITE_MILLISECONDS = 15;

const NO_SUCH_ROOM = 'This site has no such room. The link may be cut short, or its puzzle deleted.';

/** A site's rooms. Those with people in them are in memory, and the rest only in the database. */
export class Rooms {
  private readonly context: Context;
  private readonly writer = new Throttle(() => this.writeUnsaved());
  private readonly unsaved: { progress: Progress; resolve(isSaved: Promise<boolean>): void }[] = [];
  private readonly loaded = new Map<string, Room>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MILLISECONDS).unref();

  constructor(context: Context) {
    this.context = context;
  }

  /** Returns the new room's id. */
  async create(address: string, given: unknown): Promise<string> {
    const { catalogue, limits, store } = this.context;
    const { id: identity, address: link, puzzle } = await catalogue.find(address);
    const rules = await roomRulesOf(puzzle);
    const checked = rules.checkTable(puzzle, given);
    if (!checked.ok) throw new HttpError(422, `A room cannot start from this table: ${checked.reason}.`);
    const table = checked.state;
    const [id, pieces, visited] = [randomToken(), rules.countPieces(table), Date.now()];
    await this.context.ensureSpace(pieces * BYTES_PER_PIECE);
    await store.write(async (db) => {
      if ((await pruneRooms(db, visited - limits.roomDays * DAY)) >= limits.rooms)
        throw new HttpError(
          507,
          `This site has reached its limit of ${limits.rooms} rooms. A room ends with its puzzle, or ${limits.roomDays} days after its last visit.`,
        );
      const row = { id, link, puzzle: identity, pieces, number: 0, elapsed: table.at, visited };
      await addRoom(db, row, { rulesVersion: rules.version, table });
    });
    return id;
  }

  async describe(room: string): Promise<RoomAnswer> {
    const row = await this.context.store.read((db) => findRoom(db, room));
    if (!row) throw new HttpError(404, NO_SUCH_ROOM);
    const { address, id, puzzle } = await this.context.catalogue.find(row.link);
    if (id !== row.puzzle) {
      throw new HttpError(
        404,
        "This room's puzzle has been replaced by another. Open that and start a new room.",
      );
    }
    return { address, id, puzzle, pieces: row.pieces, present: this.loaded.get(room)?.names ?? [] };
  }

  async enter(
    socket: RoomSocket,
    handshake: RoomRequests['handshake'],
  ): Promise<{ room: Room; member: Member }> {
    const id = handshake.room;
    const { puzzle } = await this.describe(id);
    const rules = await roomRulesOf(puzzle);
    if (handshake.version < rules.protocol) {
      throw new HttpError(
        426,
        'This page is too old to show the pieces in this room. Reload the page to join.',
      );
    }
    const room = this.loaded.get(id) ?? (await this.load(id, rules, socket.nsp));
    const member = room.join(socket, handshake);
    if (socket.connected) socket.on('disconnect', () => room.leave(member));
    else room.leave(member);
    return { room, member };
  }

  /** Sends everyone out of the rooms of a puzzle that has been deleted. */
  endAll(link: string): void {
    for (const room of this.loaded.values()) {
      if (room.link === link)
        this.end(room, 'This puzzle has been deleted, and its rooms with it.', { final: true });
    }
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.loaded.values()].map((room) => room.close()));
  }

  private async load(id: string, rules: RoomRules, sockets: RoomSocket['nsp']): Promise<Room> {
    const { limits, store } = this.context;
    const saved = await store.read((db) => loadRoom(db, id));
    if (!saved) throw new HttpError(404, NO_SUCH_ROOM);
    // Someone else may have loaded it meanwhile.
    const known = this.loaded.get(id);
    if (known) return known;
    if (this.loaded.size >= limits.roomsInUse)
      throw new HttpError(
        503,
        `This site is busy: ${limits.roomsInUse} rooms are in use, which is its limit.`,
      );
    const room: Room = new Room(saved, {
      limits,
      rules,
      save: (progress) => this.save(room, progress),
      broadcast: (update) => sockets.to(id).emit('update', update),
    });
    this.loaded.set(id, room);
    return room;
  }

  /** A room that cannot save is ahead of the disk, so it is dropped. The next visitor loads it from what was saved. */
  private async save(room: Room, progress: Progress): Promise<boolean> {
    if (this.loaded.get(room.id) !== room) return false;
    try {
      this.writer.request(WRITE_MILLISECONDS);
      if (await new Promise<boolean>((resolve) => this.unsaved.push({ progress, resolve }))) return true;
      this.end(room, NO_SUCH_ROOM);
    } catch (error) {
      await this.context.log.append({ cause: reasonOf(error), location: 'rooms' });
      this.end(room, "The server could not save the last moves. It is in the log for the site's owner.");
    }
    return false;
  }

  /** Rooms that save at about the same time share one transaction, and so one wait for the disk. */
  private async writeUnsaved(): Promise<void> {
    const batch = this.unsaved.splice(0);
    const written = this.context.store.write(async (db) => {
      const results: boolean[] = [];
      for (const { progress } of batch) results.push(await saveProgress(db, progress));
      return results;
    });
    for (const [index, { resolve }] of batch.entries())
      resolve(written.then((results) => results[index] === true));
    await Promise.allSettled([written]);
  }

  private end(room: Room, message: string, options?: { final: boolean }): void {
    if (this.loaded.get(room.id) === room) this.loaded.delete(room.id);
    room.end(message, options);
  }

  private sweep(): void {
    const now = performance.now();
    for (const room of this.loaded.values()) {
      room.sweep(now);
      if (room.isIdle) this.loaded.delete(room.id);
    }
  }
}

function roomRulesOf(puzzle: Puzzle): Promise<RoomRules> {
  const rules = factsOf(puzzle.kind).loadRoom?.(puzzle);
  if (rules) return rules;
  const labels = KINDS.map(factsOf).flatMap((facts) => (facts.loadRoom ? facts.label.toLowerCase() : []));
  throw new HttpError(422, `Only a ${labels.join(' or a ')} can be played together.`);
}
