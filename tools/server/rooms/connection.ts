import { Ajv } from 'ajv';
import { refusal } from '../../../schema/api/referee.ts';
import requests from '../../../schema/api/room-requests.schema.json' with { type: 'json' };
import { type Messages, type Reply, ROOM_PROTOCOL } from '../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { coded } from '../../../schema/messages/coded.ts';
import type { Limits } from '../limits.ts';
import { clientOf, dismiss, type Inlet, type RoomSocket, TOO_EARLY } from './client.ts';
import type { Rooms } from './rooms.ts';

const MESSAGE_NAMES: (keyof Messages)[] = ['grab', 'point', 'release', 'drop', 'tidy', 'place'];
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

/** Seats a new connection in its room, and from then on checks its messages and passes them to the referee. */
export async function handleConnection(socket: RoomSocket, rooms: Rooms, limits: Limits): Promise<void> {
  const tokens = new TokenBucket(limits.messagesPerSecond);
  let inlet: Inlet | undefined;

  function refusalOf(name: keyof Messages, message: Messages[keyof Messages]): Reply | undefined {
    const fault = MESSAGE_NAMES.includes(name) ? faultIn(name, message) : 'it has no such name';
    if (fault)
      return refusal('invalid', { code: 'badMessage', message: `The message is refused: ${fault}.` });
    if (!inlet) return TOO_EARLY;
    const { pieces = [], apart = [] } = message as Partial<Messages['drop']>;
    const cost = 1 + (pieces.length + apart.length) / PIECES_PER_MESSAGE;
    // A release is never refused, and a refused drop still ends the hold.
    if (name === 'release' || tokens.spend(cost)) return undefined;
    if (name === 'drop') inlet('release', {});
    return refusal('rate', coded('tooFast', { limit: limits.messagesPerSecond }));
  }

  socket.onAny((name, ...rest) => {
    const reply = typeof rest.at(-1) === 'function' ? rest.pop() : undefined;
    const refused = refusalOf(name, rest[0]);
    if (refused) reply?.(refused);
    else inlet?.(name, rest[0], reply);
  });

  const client = clientOf(socket);
  const { auth } = socket.handshake;
  const fault = faultIn('handshake', auth);
  if (auth.version < ROOM_PROTOCOL) dismiss(client, coded('pageTooOld'), { final: true });
  else if (fault) dismiss(client, coded('cannotJoin', { reason: fault }), { final: true });
  else inlet = await rooms.admit(client, auth as RoomRequests['handshake']);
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
