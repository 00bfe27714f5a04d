import { isDeepStrictEqual } from 'node:util';
import type { Referee, RoomRules } from '../../../schema/api/referee.ts';
import {
  type Change,
  type Messages,
  MOTION_MILLISECONDS,
  type Reply,
  type Snapshot,
  type Update,
} from '../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { type Coded, coded } from '../../../schema/messages/coded.ts';
import { sha256 } from '../../system/sha256.ts';
import { HttpError, personName } from '../http/requests.ts';
import type { Limits } from '../limits.ts';
import { type Client, dismiss, type Member, motionOf, TOO_EARLY } from './client.ts';
import type { Progress } from './progress.ts';
import type { SavedRoom, Seat } from './queries.ts';
import { Throttle } from './throttle.ts';

/** A move waits this long at most to share a write and a broadcast with others. */
const MOVE_MILLISECONDS = 25;
/** After this many moves, or when the room empties, the table is saved in their place. */
const LONGEST_LOG = 200;

interface RoomHost {
  limits: Limits;
  rules: RoomRules;
  /** Resolves to whether the progress is on disk. If not, the host has ended the room. */
  save(progress: Omit<Progress, 'referee'>): Promise<boolean>;
  broadcast(update: Update): void;
}

/** What has happened in a room that nobody has been told yet. */
class Pending {
  readonly changes: Change[] = [];
  readonly seats = new Set<Seat>();
  readonly moved = new Set<Member>();
  readonly replies: (() => void)[] = [];
}

/** A room while people are in it. It decides at once, but tells nobody of a move until that is on disk. */
export class Room {
  readonly id: string;
  readonly link: string;
  private readonly host: RoomHost;
  private readonly referee: Referee;
  private readonly seats: Seat[] = [];
  private readonly members = new Map<number, Member>();
  private readonly publisher = new Throttle(() => this.publish());
  private readonly clockStart: number;
  private pending = new Pending();
  private movesInLog = 0;

  constructor({ id, link, log, number, seats, elapsed }: SavedRoom, host: RoomHost) {
    this.id = id;
    this.link = link;
    this.host = host;
    for (const seat of seats) this.seats.push({ ...seat, name: this.distinctName(seat.name) });
    this.clockStart = performance.now() - elapsed;
    this.referee = host.rules.createReferee(log, number, {
      onChange: (change) => this.announce(change),
      onTaken: (seat, pieces) => this.members.get(seat)?.client.send('lost', { pieces }),
    });
  }

  get names(): string[] {
    return [...this.members.values()].map(({ seat }) => seat.name);
  }

  /** Nobody is here, and nothing is left to save. */
  get isIdle(): boolean {
    return this.members.size === 0 && this.publisher.isIdle;
  }

  join(client: Client, { key, name: typed }: RoomRequests['handshake']): Member {
    const { playersPerRoom, seatsPerRoom } = this.host.limits;
    const name = personName(typed);
    // With the name in it, two people who share a browser have a seat each.
    const claim = sha256(`${this.id} ${key} ${name}`);
    const known = this.seats.find((taken) => taken.claim === claim);
    const seat = known ?? { seat: this.seats.length, claim, name: this.distinctName(name), joins: 0 };
    const earlier = this.members.get(seat.seat);
    if (!earlier && this.members.size >= playersPerRoom)
      throw new HttpError(503, coded('roomFull', { limit: playersPerRoom }));
    if (seat.seat >= seatsPerRoom) throw new HttpError(503, coded('seatsUsed', { limit: seatsPerRoom }));
    if (earlier) {
      this.leave(earlier);
      dismiss(earlier.client, coded('joinedElsewhere'));
    }
    const now = performance.now();
    const member = { client, seat, hasSnapshot: false, motion: {}, heard: now, dragged: now };
    this.seats[seat.seat] = seat;
    this.members.set(seat.seat, member);
    this.announceSeat(seat);
    return member;
  }

  leave(member: Member): void {
    const { seat } = member;
    if (this.members.get(seat.seat) !== member) return;
    this.members.delete(seat.seat);
    this.pending.moved.delete(member);
    this.referee.release(seat.seat);
    this.announceSeat(seat);
  }

  receive(member: Member, name: keyof Messages, message: Messages[keyof Messages]): Reply | Promise<Reply> {
    if (!member.hasSnapshot) return TOO_EARLY;
    member.heard = performance.now();
    return this[name](member, message as never);
  }

  private grab(member: Member, message: Messages['grab']): Reply {
    member.dragged = performance.now();
    member.motion = { pointer: member.motion.pointer };
    return this.referee.grab(member.seat.seat, message);
  }

  private point(member: Member, motion: Messages['point']): Reply {
    if (!isDeepStrictEqual(motion.pose, member.motion.pose)) member.dragged = performance.now();
    member.motion = motion;
    this.pending.moved.add(member);
    this.publisher.request(MOTION_MILLISECONDS);
    return { ok: true };
  }

  private release({ seat }: Member): Reply {
    this.referee.release(seat.seat);
    return { ok: true };
  }

  private drop({ seat }: Member, message: Messages['drop']): Reply | Promise<Reply> {
    const before = this.referee.table.joins;
    const reply = this.referee.drop(seat.seat, message, this.elapsed());
    if (this.referee.table.joins > before) {
      seat.joins += this.referee.table.joins - before;
      this.announceSeat(seat);
    }
    return this.onceSaved(reply);
  }

  private tidy({ seat }: Member, message: Messages['tidy']): Reply | Promise<Reply> {
    return this.onceSaved(this.referee.tidy(seat.seat, message, this.elapsed()));
  }

  private place({ seat }: Member, message: Messages['place']): Reply | Promise<Reply> {
    return this.onceSaved(this.referee.place(seat.seat, message, this.elapsed()));
  }

  /** Ends the holds of players who are silent or have stopped dragging, and empties a room where nobody plays. */
  sweep(now: number): void {
    const { silentHoldSeconds, stillHoldSeconds, idleRoomSeconds } = this.host.limits;
    const members = [...this.members.values()];
    for (const { client, seat, heard, dragged } of members) {
      if (now - heard < silentHoldSeconds * 1000 && now - dragged < stillHoldSeconds * 1000) continue;
      const pieces = this.referee.release(seat.seat);
      if (pieces) client.send('lost', { pieces });
    }
    if (members.every(({ heard }) => now - heard > idleRoomSeconds * 1000)) {
      this.end(coded('roomResting'));
    }
  }

  end(reason: Coded, options?: { final: boolean }): void {
    for (const { client } of [...this.members.values()]) dismiss(client, reason, options);
  }

  /** Closes every connection without a word, so that browsers connect again and find the room's next referee. */
  disconnect(): void {
    for (const { client } of [...this.members.values()]) client.close();
  }

  /** Saves what is left. */
  async close(): Promise<void> {
    for (const member of [...this.members.values()]) this.leave(member);
    await this.publisher.flush();
  }

  /** The second "Player" becomes "Player 2", so that everyone can tell who did what. */
  private distinctName(wanted: string): string {
    const taken = new Set(this.seats.map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${wanted} ${count}`;
    return name;
  }

  private elapsed(): number {
    return Math.floor(performance.now() - this.clockStart);
  }

  private onceSaved(reply: Reply): Reply | Promise<Reply> {
    return reply.ok ? new Promise((resolve) => this.pending.replies.push(() => resolve(reply))) : reply;
  }

  private announce(change: Change): void {
    this.pending.changes.push(change);
    this.publisher.request(change.type === 'move' ? MOVE_MILLISECONDS : MOTION_MILLISECONDS);
  }

  private announceSeat(seat: Seat): void {
    this.pending.seats.add(seat);
    this.announce(this.playerAt(seat));
  }

  private playerAt({ seat, name, joins }: Seat): Change {
    return { type: 'player', seat, name, joins, present: this.members.has(seat) };
  }

  /** Everything is gathered before the wait for the disk, during which the game goes on. */
  private async publish(): Promise<void> {
    const { pending } = this;
    this.pending = new Pending();
    const update = { changes: pending.changes, motions: [...pending.moved].map(motionOf) };
    const newcomers = [...this.members.values()].filter(({ hasSnapshot }) => !hasSnapshot);
    const snapshot = newcomers.length > 0 ? this.snapshot() : undefined;
    const progress = this.progressOf(pending);
    if (progress && !(await this.host.save(progress))) return;

    this.host.broadcast(update);
    for (const { client, hasSnapshot } of this.members.values()) if (hasSnapshot) client.relay?.(update);
    for (const reply of pending.replies) reply();
    for (const member of newcomers) {
      if (!snapshot || !member.client.isConnected) continue;
      member.hasSnapshot = true;
      member.client.send('snapshot', { ...snapshot, seat: member.seat.seat });
      member.client.follow?.(this.id);
    }
  }

  private snapshot(): Omit<Snapshot, 'seat'> {
    const { table, tidies, number, holds } = this.referee;
    const changes = [
      ...this.seats.map((seat) => this.playerAt(seat)),
      ...[...holds].map(([seat, pieces]): Change => ({ type: 'hold', seat, pieces })),
    ];
    const motions = [...this.members.values()].map(motionOf);
    return { table, tidies, number, elapsed: this.elapsed(), changes, motions };
  }

  private progressOf({ changes, seats }: Pending): Omit<Progress, 'referee'> | undefined {
    const moves = changes.flatMap((change) =>
      change.type === 'move' ? [{ ...change.move, seat: change.seat }] : [],
    );
    if (moves.length === 0 && seats.size === 0) return undefined;
    this.movesInLog += moves.length;
    const isCheckpoint = this.movesInLog >= (this.members.size === 0 ? 1 : LONGEST_LOG);
    if (isCheckpoint) this.movesInLog = 0;
    return {
      room: this.id,
      after: this.referee.number - moves.length,
      moves,
      checkpoint: isCheckpoint
        ? { rulesVersion: this.host.rules.version, table: this.referee.table, tidies: this.referee.tidies }
        : undefined,
      seats: [...seats].map((seat) => ({ ...seat, present: this.members.has(seat.seat) ? 1 : 0 })),
      elapsed: this.elapsed(),
    };
  }
}
