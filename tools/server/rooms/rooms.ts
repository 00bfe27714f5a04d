import type { RoomRules } from '../../../schema/api/referee.ts';
import type { PuzzleAnswer } from '../../../schema/api/responses.ts';
import type { RoomAnswer, Update } from '../../../schema/api/rooms.ts';
import { InputError } from '../../../schema/errors.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { disguise } from '../../../schema/puz/mystery.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { PuzzleFileError } from '../../library/open.ts';
import { type Channel, OutageError } from '../../store/store.ts';
import { randomToken } from '../../system/random-token.ts';
import type { Context } from '../context.ts';
import { HttpError, refusalFor } from '../http/requests.ts';
import { type Client, dismiss, type Inlet } from './client.ts';
import { LiveRooms } from './live-rooms.ts';
import { addRoom, findRoom, pruneRooms, type RoomRow, savedNames } from './queries.ts';
import type { ServerMessages } from './relay/link.ts';
import { Relay } from './relay/relay.ts';
import type { Room } from './room.ts';

/** About what a stored table takes for each piece. */
const BYTES_PER_PIECE = 70;
const DAY = 24 * 60 * 60_000;

type Handshake = RoomRequests['handshake'];

/** A site's rooms: makes them, and seats each player in theirs, whichever server referees it. */
export class Rooms {
  /** Reaches the room's players on this server. It is set once there are sockets. */
  broadcast: (room: string, update: Update) => void = () => {};
  private readonly context: Context;
  private readonly live: LiveRooms;
  private readonly channel: Channel<ServerMessages> | undefined;
  private readonly relay: Relay | undefined;

  constructor(context: Context, channel?: Channel<ServerMessages>) {
    this.context = context;
    this.live = new LiveRooms(context, (room, update) => this.broadcast(room, update));
    this.channel = channel;
    const { cluster } = context.store;
    if (!cluster || !channel) return;
    channel.on('puzzleDeleted', ({ link }) => this.live.endAll(link));
    this.relay = new Relay({
      cluster,
      channel,
      silentSeconds: context.limits.silentServerSeconds,
      admit: (client, handshake) => this.admit(client, handshake),
    });
  }

  /** Returns the new room's id. */
  async create(address: string, given: unknown): Promise<string> {
    const { catalogue, limits, store } = this.context;
    const { id: identity, address: link, puzzle } = await catalogue.find(address);
    const rules = await roomRulesOf(puzzle);
    const checked = rules.checkTable(puzzle, given);
    if (!checked.ok) throw new HttpError(422, coded('badTable', { reason: checked.reason }));
    const table = checked.state;
    const [id, pieces, visited] = [randomToken(), rules.countPieces(table), Date.now()];
    await this.context.ensureSpace(pieces * BYTES_PER_PIECE);
    await store.write(async (db) => {
      if ((await pruneRooms(db, visited - limits.roomDays * DAY)) >= limits.rooms)
        throw new HttpError(507, coded('tooManyRooms', { limit: limits.rooms, days: limits.roomDays }));
      const row = { id, link, puzzle: identity, pieces, number: 0, elapsed: table.at, visited };
      await addRoom(db, row, { rulesVersion: rules.version, table });
    });
    return id;
  }

  async describe(room: string): Promise<RoomAnswer> {
    const { row, ...opened } = await this.find(room);
    const { store } = this.context;
    const { cluster } = store;
    const present =
      this.live.get(room)?.names ?? (cluster ? await store.read((db) => savedNames(db, row, cluster)) : []);
    return { ...opened, pieces: row.pieces, present };
  }

  /** Seats a client, or closes its connection and gives nothing. */
  admit(client: Client, handshake: Handshake): Promise<Inlet | undefined> {
    return this.enter(client, handshake).catch((error: unknown) => void this.turnAway(client, error));
  }

  /** Sends everyone out of the rooms of a puzzle that has been deleted. */
  endAll(link: string): void {
    this.live.endAll(link);
    this.channel?.emit('puzzleDeleted', { link });
  }

  async close(): Promise<void> {
    await Promise.all([this.relay?.close(), this.live.close()]);
  }

  private async find(room: string): Promise<PuzzleAnswer & { row: RoomRow }> {
    const row = await this.context.store.read((db) => findRoom(db, room));
    if (!row) throw new HttpError(404, coded('noSuchRoom'));
    const { address, id, puzzle, images } = await this.context.catalogue.find(row.link);
    if (id !== row.puzzle) {
      throw new HttpError(404, coded('roomReplaced'));
    }
    return { address, id, puzzle: disguise(puzzle, images.keys()).puzzle, row };
  }

  private async enter(client: Client, handshake: Handshake): Promise<Inlet | undefined> {
    const { puzzle } = await this.find(handshake.room);
    const rules = await roomRulesOf(puzzle);

    const room = await this.live.take(handshake.room, rules);
    if (typeof room !== 'number') return this.seat(client, handshake, room);
    if (client.isConnected && !client.relay) return this.relay?.forward(room, client, handshake);
    // The room has moved since another server sent this client here. Its next connection finds it.
    client.close();
    return undefined;
  }

  private seat(client: Client, handshake: Handshake, room: Room): Inlet {
    const member = room.join(client, handshake);
    if (client.isConnected) client.onClose(() => room.leave(member));
    else room.leave(member);
    return async (name, message, reply) => {
      try {
        const result = await room.receive(member, name, message);
        reply?.(result);
      } catch (error) {
        this.turnAway(client, error);
      }
    };
  }

  private turnAway(client: Client, error: unknown): void {
    if (error instanceof OutageError) client.close();
    else if (error instanceof PuzzleFileError) dismiss(client, refusalFor(error).reason, { final: true });
    else if (error instanceof HttpError || error instanceof InputError) {
      dismiss(client, error instanceof HttpError ? error.reason : coded('outage'), {
        final: error instanceof HttpError && error.statusCode < 500,
      });
    } else {
      void this.context.log.append({ cause: reasonOf(error), location: 'rooms' });
      dismiss(client, coded('roomFault'));
    }
  }
}

function roomRulesOf(puzzle: Puzzle): Promise<RoomRules> {
  const rules = factsOf(puzzle.kind).loadRoom?.();
  if (rules) return rules;
  const labels = KINDS.map(factsOf).flatMap((facts) => (facts.loadRoom ? facts.label.toLowerCase() : []));
  throw new HttpError(422, `Only a ${labels.join(' or a ')} can be played together.`);
}
