import type { Messages, Reply, ServerEvents } from '../../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../../schema/generated/room-requests.js';
import type { BodyOf } from '../client.ts';
import { Throttle } from '../throttle.ts';

/** Items wait this long at most to share a parcel, since each parcel is a query. */
const GATHER_MILLISECONDS = 15;

export interface Parcel<Item> {
  link: string;
  number: number;
  items: Item[];
}

/**
 * One end of a line between two servers, over a channel that may lose or reorder parcels. Items arrive in order
 * and with no gap, or not at all: after a lost parcel the link stays silent, and its players connect again.
 */
export class Link<Sent, Received> {
  /** Ticks since a parcel last came in its turn. */
  silence = 0;
  private readonly id: string;
  private readonly post: (parcel: Parcel<Sent>) => void;
  private readonly receive: (item: Received) => void;
  private readonly outbox: Sent[] = [];
  private readonly early = new Map<number, Received[]>();
  private readonly sender = new Throttle(async () => this.sendParcel());
  private sent = 0;
  private received = 0;

  constructor(id: string, post: (parcel: Parcel<Sent>) => void, receive: (item: Received) => void) {
    this.id = id;
    this.post = post;
    this.receive = receive;
  }

  get hasBegun(): boolean {
    return this.received > 0;
  }

  /** The newest item that is yet to leave, and so may still be added to. */
  get unsent(): Sent | undefined {
    return this.outbox.at(-1);
  }

  send(item: Sent): void {
    this.outbox.push(item);
    this.sender.request(GATHER_MILLISECONDS);
  }

  /** Sends a parcel even if it is empty, so that the other end can tell a quiet link from a dead one. */
  keepAlive(): void {
    this.sender.request(GATHER_MILLISECONDS);
  }

  accept({ number, items }: Parcel<Received>): void {
    this.early.set(number, items);
    for (let next = this.early.get(this.received); next; next = this.early.get(this.received)) {
      this.early.delete(this.received++);
      this.silence = 0;
      for (const item of next) this.receive(item);
    }
  }

  flush(): Promise<void> {
    return this.sender.flush();
  }

  private sendParcel(): void {
    this.post({ link: this.id, number: this.sent++, items: this.outbox.splice(0) });
  }
}

/** `client` and `request` count up within a link. */
export type ToReferee = { client: number } & (
  | { type: 'join'; handshake: RoomRequests['handshake'] }
  | { type: 'message'; name: keyof Messages; message: Messages[keyof Messages]; request?: number }
  | { type: 'leave' }
);

export type ToGateway =
  | { type: 'send'; clients: number[]; name: keyof ServerEvents; body: BodyOf<keyof ServerEvents> }
  | { type: 'reply'; request: number; reply: Reply }
  | { type: 'close'; client: number; ending?: BodyOf<'ended'> };

/** What servers tell each other. A gateway is a server with players in a room that another referees. */
export interface ServerMessages {
  toReferee: Parcel<ToReferee> & { referee: number };
  toGateway: Parcel<ToGateway>;
  puzzleDeleted: { link: string };
}
