import type { Messages, Reply } from '../../../schema/api/rooms.ts';
import { InputError } from '../../../schema/errors.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { reasonOf } from '../../../schema/text/wording.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { Allowance } from './allowance.ts';
import { dismiss, type Member, type RoomSocket } from './member.ts';
import { refusal } from './refusal.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { faultIn } from './schemas.ts';

const MESSAGE_NAMES: readonly unknown[] = [
  'grab',
  'point',
  'release',
  'drop',
  'tidy',
] satisfies (keyof Messages)[];
/** A message counts as one more for each hundred pieces in it, since everyone is sent them. */
const PIECES_PER_MESSAGE = 100;

/** Seats a new connection in its room, and answers its messages from then on. */
export async function converse(socket: RoomSocket, rooms: Rooms, { limits, log }: Context): Promise<void> {
  const allowance = new Allowance(limits.messagesPerSecond);
  let place: { room: Room; member: Member } | undefined;

  function answer(name: keyof Messages, message: Messages[keyof Messages]): Reply | Promise<Reply> {
    const fault = MESSAGE_NAMES.includes(name) ? faultIn(name, message) : 'it has no such name';
    if (fault) return refusal('invalid', `The message is refused: ${fault}.`);
    if (!place?.member.hasSnapshot) return refusal('stale', 'That was sent before the table arrived.');
    const { room, member } = place;
    member.heard = performance.now();
    const cost = 1 + ('pieces' in message ? message.pieces.length / PIECES_PER_MESSAGE : 0);
    // Letting go is always heard, and a drop is a letting go too.
    if (name === 'release' || allowance.spend(cost)) return room[name](member, message as never);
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
    dismiss(socket, "Something went wrong on the server. It is in the log for the site's owner.", {
      final: false,
    });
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
