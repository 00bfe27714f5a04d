import type { Reply } from '../../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../../schema/generated/room-requests.js';
import type { Channel } from '../../../store/store.ts';
import { randomToken } from '../../../system/random-token.ts';
import type { Client, Inlet } from '../client.ts';
import type { ServerMessages, ToGateway, ToReferee } from './link.ts';
import { Link } from './link.ts';

/** This server's players in the rooms that one other server referees. */
export class Gateway {
  readonly id = randomToken();
  readonly link: Link<ToReferee, ToGateway>;
  private readonly clients = new Map<number, Client>();
  private readonly requests = new Map<number, { client: number; answer(reply: Reply): void }>();
  private count = 0;

  constructor(channel: Channel<ServerMessages>, referee: number) {
    this.link = new Link(
      this.id,
      (parcel) => channel.emit('toReferee', { ...parcel, referee }),
      (item) => this.receive(item),
    );
  }

  get isEmpty(): boolean {
    return this.clients.size === 0;
  }

  add(local: Client, handshake: RoomRequests['handshake']): Inlet {
    const client = ++this.count;
    this.clients.set(client, local);
    this.link.send({ type: 'join', client, handshake });
    local.onClose(() => this.remove(client));
    return (name, message, answer) => {
      const request = answer && ++this.count;
      if (request) this.requests.set(request, { client, answer });
      this.link.send({ type: 'message', client, name, message, request });
    };
  }

  /** Its players connect again, and so find whichever server referees their room by then. */
  close(): void {
    for (const client of [...this.clients.values()]) client.close();
  }

  private remove(client: number): void {
    this.clients.delete(client);
    for (const [request, asker] of this.requests) if (asker.client === client) this.requests.delete(request);
    this.link.send({ type: 'leave', client });
  }

  private receive(item: ToGateway): void {
    if (item.type === 'send') {
      for (const client of item.clients) this.clients.get(client)?.send(item.name, item.body);
    } else if (item.type === 'reply') {
      this.requests.get(item.request)?.answer(item.reply);
      this.requests.delete(item.request);
    } else this.clients.get(item.client)?.close(item.ending);
  }
}
