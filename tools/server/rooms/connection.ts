import { Ajv } from 'ajv';
import requests from '../../../schema/api/room-requests.schema.json' with { type: 'json' };
import type { Messages, Reply } from '../../../schema/api/rooms.ts';
import { InputError } from '../../../schema/errors.ts';
import { refusal } from '../../../schema/game/room.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { reasonOf } from '../../../schema/text/wording.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { dismiss, type Member, type RoomSocket } from './member.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';

const MESSAGE_NAMES: (keyof Messages)[] = ['grab', 'point', 'release', 'drop', 'tidy'];
/** A message counts as one more for each hundred pieces in it, since everyone is sent them. */
const PIECES_PER_MESSAGE = 100;
/** Three seconds' worth may come at once, as it does after a hiccup in the network. */
const BURST_SECONDS = 3;

const ajv = new Ajv({ schemas: [requests], validateSchema: false });

/** Why a socket's message does not fit its schema, if it does not. */
function faultIn(name: keyof RoomRequests, message: unknown): string | undefined {
  return ajv.validate(`${requests.$id}#/properties/${name}`, message)
    ? undefined
    : ajv.errorsText(ajv.errors, { dataVar: name });
}

/** Seats a new connection in its room, and answers its messages from then on. */
export async function handleConnection(
  socket: RoomSocket,
  rooms: Rooms,
  { limits, log }: Context,
): Promise<void> {
  const tokens = new TokenBucket(limits.messagesPerSecond);
  let place: { room: Room; member: Member } | undefined;

  function answer(name: keyof Messages, message: Messages[keyof Messages]): Reply | Promise<Reply> {
    const fault = MESSAGE_NAMES.includes(name) ? faultIn(name, message) : 'it has no such name';
    if (fault) return refusal('invalid', `The message is refused: ${fault}.`);
    if (!place?.member.hasSnapshot) return refusal('stale', 'That was sent before the table arrived.');
    const { room, member } = place;
    member.heard = performance.now();
    const cost = 1 + ('pieces' in message ? message.pieces.length / PIECES_PER_MESSAGE : 0);
    // A release is never refused, and a refused drop still ends the hold.
    if (name === 'release' || tokens.spend(cost)) return room[name](member, message as never);
    if (name === 'drop') room.release(member);
    return refusal(
      'rate',
      `That is too fast: a player may send ${limits.messagesPerSecond} messages a second.`,
    );
  }

  function fail(error: unknown): void {
    if (error instanceof HttpError || error instanceof InputError) {
      dismiss(socket, error.message, { final: error instanceof HttpError && error.statusCode < 500 });
      return;
    }
    void log.append({ cause: reasonOf(error), location: 'rooms' });
    dismiss(socket, "Something went wrong on the server. It is in the log for the site's owner.");
  }

  socket.onAny(async (name, ...rest) => {
    const reply = typeof rest.at(-1) === 'function' ? rest.pop() : undefined;
    try {
      const result = await answer(name, rest[0]);
      reply?.(result);
    } catch (error) {
      fail(error);
    }
  });

  try {
    const fault = faultIn('handshake', socket.handshake.auth);
    if (fault) throw new HttpError(400, `You cannot join: ${fault}.`);
    place = await rooms.enter(socket, socket.handshake.auth as RoomRequests['handshake']);
  } catch (error) {
    fail(error);
  }
}

class TokenBucket {
  private readonly perSecond: number;
  private left = Infinity;
  private filled = performance.now();

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  spend(cost: number): boolean {
    const now = performance.now();
    this.left = Math.min(
      BURST_SECONDS * this.perSecond,
      this.left + ((now - this.filled) / 1000) * this.perSecond,
    );
    this.filled = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
