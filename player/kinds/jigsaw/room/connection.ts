import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Socket } from 'socket.io-client';
import type { ClientEvents, Messages, Reply, ServerEvents } from '../../../../schema/api/rooms.ts';
import type { Coded } from '../../../../schema/messages/coded.ts';
import { setting } from '../../../storage/settings.ts';
import { say } from '../../../ui/language/messages.ts';

const SLOW_MILLISECONDS = 1500;
const NOTICE_MILLISECONDS = 5000;

export type Phase = { step: 'connecting' | 'live' } | ({ step: 'ended'; final: boolean } & Coded);

/** The connection to a room. It reconnects by itself, unless the server has ended it. */
export class Connection {
  readonly socket: Socket<ServerEvents, ClientEvents>;
  readonly phase: Signal<Phase> = signal({ step: 'connecting' });
  /** A reply is overdue, though the connection still stands. */
  readonly isStalled: ReadonlySignal<boolean> = computed(() => this.overdue.value > 0);
  /** Something that has just happened at the table, such as why a piece went back. */
  readonly notice: Signal<string | undefined> = signal();
  /** Moves that this player saw have been taken back. It stays set until they play on, since they may be looking away. */
  readonly hasLostMoves: Signal<boolean> = signal(false);
  private readonly overdue = signal(0);
  private noticeTimer: number | undefined;

  constructor(socket: Socket<ServerEvents, ClientEvents>) {
    this.socket = socket;
    this.socket.on('snapshot', () => {
      this.phase.value = { step: 'live' };
    });
    this.socket.on('ended', (ending) => {
      this.phase.value = { step: 'ended', ...ending };
    });
    this.socket.on('disconnect', () => {
      if (this.isLive) this.phase.value = { step: 'connecting' };
    });
  }

  get isLive(): boolean {
    return this.phase.peek().step === 'live';
  }

  /** While the server is silent no new move begins, so that little is lost if it never answers. */
  get isAnswering(): boolean {
    return this.isLive && !this.isStalled.peek();
  }

  open(): void {
    this.phase.value = { step: 'connecting' };
    this.socket.connect();
  }

  close(): void {
    this.socket.disconnect();
  }

  /** Nothing is kept for later: after a reconnection it would be about another table. */
  send<Name extends 'point' | 'release'>(name: Name, message: Messages[Name]): void {
    if (this.isLive) (this.socket as Socket).emit<string>(name, message);
  }

  /** Call it only while live. `onRefused` is not called when the connection drops first. */
  request<Name extends 'grab' | 'drop' | 'tidy' | 'place'>(
    name: Name,
    message: Messages[Name],
    onRefused: () => void,
  ): void {
    this.hasLostMoves.value = false;
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      this.overdue.value++;
    }, SLOW_MILLISECONDS);
    const settle = (reply?: Reply): void => {
      clearTimeout(timer);
      if (isOverdue) this.overdue.value--;
      if (!reply || reply.ok) return;
      this.notify(say(reply.reason));
      onRefused();
    };
    (this.socket as Socket).emitWithAck<string>(name, message).then(settle, () => settle());
  }

  notify(message: string): void {
    this.notice.value = message;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => {
      this.notice.value = undefined;
    }, NOTICE_MILLISECONDS);
  }
}

const key = setting('seat-key', '', (stored) => /^[0-9a-f]{32}$/.test(String(stored)));

/** This browser's secret. Only it, with the same name, gets the same seat in a room again. */
export function seatKey(): string {
  key.value ||= [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return key.peek();
}

/** How this tab came into a room. It is kept in the history, so a reload asks for no name and a new tab does. */
export interface Entry {
  name: string;
  /** True until the maker of a new room has been shown its link. */
  invites: boolean;
}

/** A player who is back from another page, such as Help, is not asked for a name again. */
export function readEntry(returningAs?: string): Entry | undefined {
  if (!history.state?.roomEntry && returningAs) writeEntry({ name: returningAs, invites: false });
  return history.state?.roomEntry;
}

export function writeEntry(roomEntry: Entry): void {
  history.replaceState({ roomEntry }, '');
}
