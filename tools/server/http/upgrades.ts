import { IncomingMessage } from 'node:http';

/**
 * Once rooms listen for upgrades, Node hands them every request that offers one, such as the `h2c` of Java's client.
 * It decides by a request's `upgrade`, so this class declines all but WebSockets, and the rest are answered as usual.
 * From Node 22.21, `shouldUpgradeCallback` does the same.
 */
export class WebSocketOnlyMessage extends IncomingMessage {
  /** Only declared, because the base constructor sets it before a field would exist. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}
