import type { ServerEvents, Update } from '../../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../../schema/generated/room-requests.js';
import type { Channel } from '../../../store/store.ts';
import type { BodyOf, Client, Inlet } from '../client.ts';
import { TOO_EARLY } from '../client.ts';
import type { ServerMessages, ToGateway, ToReferee } from './link.ts';
import { Link } from './link.ts';

/** Seats a client, or closes it and gives nothing. It never rejects. */
export type Admit = (client: Client, handshake: RoomRequests['handshake']) => Promise<Inlet | undefined>;

/** The players that one gateway relays to this server's rooms. */
export class RemoteClients {
  readonly link: Link<ToGateway, ToReferee>;
  private readonly clients = new Map<number, RemoteClient>();
  private readonly admit: Admit;

  constructor(channel: Channel<ServerMessages>, link: string, admit: Admit) {
    this.admit = admit;
    this.link = new Link(
      link,
      (parcel) => channel.emit('toGateway', parcel),
      (item) => this.receive(item),
    );
  }

  close(): void {
    for (const client of [...this.clients.values()]) client.close();
  }

  private receive(item: ToReferee): void {
    if (item.type === 'join') void this.join(item.client, item.handshake);
    else if (item.type === 'leave') this.clients.get(item.client)?.close();
    else {
      const { client, name, message, request } = item;
      const inlet = this.clients.get(client)?.inlet;
      const answer: Parameters<Inlet>[2] = request
        ? (reply) => this.link.send({ type: 'reply', request, reply })
        : undefined;
      if (inlet) inlet(name, message, answer);
      else answer?.(TOO_EARLY);
    }
  }

  private async join(number: number, handshake: RoomRequests['handshake']): Promise<void> {
    const client = new RemoteClient(number, this.link);
    this.clients.set(number, client);
    client.onClose(() => this.clients.delete(number));
    client.inlet = await this.admit(client, handshake);
  }
}

class RemoteClient implements Client {
  isConnected = true;
  inlet: Inlet | undefined;
  private readonly number: number;
  private readonly link: Link<ToGateway, ToReferee>;
  private readonly closeListeners: (() => void)[] = [];

  constructor(number: number, link: Link<ToGateway, ToReferee>) {
    this.number = number;
    this.link = link;
  }

  relay(update: Update): void {
    this.send('update', update);
  }

  /** A room's update crosses the link once, however many of its players are on the other side. */
  send<Name extends keyof ServerEvents>(name: Name, body: BodyOf<Name>): void {
    const { unsent } = this.link;
    if (unsent?.type === 'send' && unsent.body === body) unsent.clients.push(this.number);
    else this.link.send({ type: 'send', clients: [this.number], name, body });
  }

  close(ending?: BodyOf<'ended'>): void {
    if (!this.isConnected) return;
    this.isConnected = false;
    this.link.send({ type: 'close', client: this.number, ending });
    for (const listener of this.closeListeners) listener();
  }

  onClose(listener: () => void): void {
    this.closeListeners.push(listener);
  }
}
