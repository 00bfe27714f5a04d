import type { RoomRequests } from '../../../../schema/generated/room-requests.js';
import type { Channel, Cluster } from '../../../store/store.ts';
import type { Client, Inlet } from '../client.ts';
import { Gateway } from './gateway.ts';
import type { ServerMessages } from './link.ts';
import { type Admit, RemoteClients } from './remote-clients.ts';

const TICK_MILLISECONDS = 1000;

interface RelayOptions {
  cluster: Cluster;
  channel: Channel<ServerMessages>;
  /** After this long without a word from the other end, a link's players are sent to connect again. */
  silentSeconds: number;
  admit: Admit;
}

/** Lets a player who has reached one server play in a room that another referees. */
export class Relay {
  private readonly options: RelayOptions;
  /** By the referee's number. */
  private readonly gateways = new Map<number, Gateway>();
  /** By link. */
  private readonly remotes = new Map<string, RemoteClients>();
  private readonly ticker = setInterval(() => this.tick(), TICK_MILLISECONDS).unref();

  constructor(options: RelayOptions) {
    this.options = options;
    const { cluster, channel, admit } = options;
    channel.on('toGateway', (parcel) => {
      for (const { id, link } of this.gateways.values()) if (id === parcel.link) link.accept(parcel);
    });
    channel.on('toReferee', (parcel) => {
      if (parcel.referee !== cluster.server) return;
      const remote = this.remotes.get(parcel.link) ?? new RemoteClients(channel, parcel.link, admit);
      this.remotes.set(parcel.link, remote);
      remote.link.accept(parcel);
    });
    cluster.onLost(() => void this.closeLinks());
  }

  forward(referee: number, client: Client, handshake: RoomRequests['handshake']): Inlet {
    const gateway = this.gateways.get(referee) ?? new Gateway(this.options.channel, referee);
    this.gateways.set(referee, gateway);
    return gateway.add(client, handshake);
  }

  close(): Promise<void> {
    clearInterval(this.ticker);
    return this.closeLinks();
  }

  private async closeLinks(): Promise<void> {
    const ends = [...this.gateways.values(), ...this.remotes.values()];
    this.gateways.clear();
    this.remotes.clear();
    for (const end of ends) end.close();
    await Promise.all(ends.map(({ link }) => link.flush()));
  }

  private tick(): void {
    const longest = (this.options.silentSeconds * 1000) / TICK_MILLISECONDS;
    for (const [referee, gateway] of this.gateways) {
      if (gateway.isEmpty || ++gateway.link.silence > longest) {
        this.gateways.delete(referee);
        gateway.close();
      } else gateway.link.keepAlive();
    }
    for (const [id, remote] of this.remotes) {
      if (++remote.link.silence > longest) {
        this.remotes.delete(id);
        remote.close();
        // One whose first parcel was lost stays silent, so that its gateway gives up too.
      } else if (remote.link.hasBegun) remote.link.keepAlive();
    }
  }
}
