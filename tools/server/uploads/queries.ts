import type { Order, UploadOutcome, UploadStatus } from '../../../schema/api/uploads.ts';
import { randomToken } from '../http/visitors.ts';
import type { Store } from '../store/store.ts';
import { isHeldElsewhere } from './holder.ts';
import type { Landing } from './landing.ts';

/** How long a ticket goes on answering after its upload has ended. */
const KEEP_OUTCOME_MS = 7 * 24 * 60 * 60_000;

export interface Upload {
  ticket: string;
  /** Its file in the inbox, which is empty for a puzzle made from nothing. */
  file: string;
  bytes: number;
  /** The visitor who sent it. */
  maker: string;
  order: Order;
  landing?: Landing | null;
}

/** The queue as the database holds it. An upload is unfinished until it has an outcome. */
export class Line {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Returns the ticket, once the upload's place is on disk. */
  async join({ order, ...upload }: Omit<Upload, 'ticket' | 'landing'>): Promise<string> {
    const ticket = randomToken();
    const row = { ...upload, ticket, options: JSON.stringify(order), changed: Date.now() };
    await this.store.write((db) => db.insertInto('uploads').values(row).execute());
    return ticket;
  }

  unfinished(): Promise<{ file: string; bytes: number }[]> {
    return this.store.read((db) =>
      db.selectFrom('uploads').select(['file', 'bytes']).where('outcome', 'is', null).execute(),
    );
  }

  /** Takes the first upload that no live server is making. `busy` has the tickets that this one is. */
  claim(busy: readonly string[]): Promise<Upload | undefined> {
    return this.store.write(async (db) => {
      const rows = await db
        .selectFrom('uploads')
        .selectAll()
        .where('outcome', 'is', null)
        .orderBy('id')
        .execute();
      const row = rows.find(
        ({ ticket, holder, changed }) => !busy.includes(ticket) && !isHeldElsewhere(holder ?? 0, changed),
      );
      if (!row) return undefined;
      const { ticket, file, bytes, maker, options, landing } = row;
      const held = { holder: process.pid, changed: Date.now() };
      await db.updateTable('uploads').set(held).where('ticket', '=', ticket).execute();
      return {
        ticket,
        file,
        bytes,
        maker,
        order: JSON.parse(options),
        landing: JSON.parse(landing ?? 'null'),
      };
    });
  }

  /** Sets aside the name that `choose` picks, given those that other unfinished uploads have set aside. */
  reserveName(ticket: string, choose: (reserved: string[]) => string): Promise<string> {
    return this.store.write(async (db) => {
      const others = await db
        .selectFrom('uploads')
        .select('name')
        .where('outcome', 'is', null)
        .where('ticket', '!=', ticket)
        .execute();
      const name = choose(others.flatMap((other) => other.name ?? []));
      await db.updateTable('uploads').set({ name }).where('ticket', '=', ticket).execute();
      return name;
    });
  }

  async recordLanding(ticket: string, landing: Landing): Promise<void> {
    await this.store.write((db) =>
      db
        .updateTable('uploads')
        .set({ landing: JSON.stringify(landing) })
        .where('ticket', '=', ticket)
        .execute(),
    );
  }

  /** Keeps only the outcome, and forgets those that have had their time. */
  finish(ticket: string, outcome: UploadOutcome): Promise<void> {
    const changed = Date.now();
    const ended = { outcome: JSON.stringify(outcome), options: '{}', name: null, landing: null, changed };
    return this.store.write(async (db) => {
      await db.updateTable('uploads').set(ended).where('ticket', '=', ticket).execute();
      await db
        .deleteFrom('uploads')
        .where('changed', '<', changed - KEEP_OUTCOME_MS)
        .where('outcome', 'is not', null)
        .execute();
    });
  }

  status(ticket: string): Promise<UploadStatus | undefined> {
    return this.store.read(async (db) => {
      const row = await db
        .selectFrom('uploads')
        .select(['id', 'holder', 'outcome'])
        .where('ticket', '=', ticket)
        .executeTakeFirst();
      if (!row) return undefined;
      if (row.outcome !== null) return JSON.parse(row.outcome);
      if (row.holder !== null) return { state: 'making' };
      const { place } = await db
        .selectFrom('uploads')
        .select(({ fn }) => fn.countAll<number>().as('place'))
        .where('outcome', 'is', null)
        .where('holder', 'is', null)
        .where('id', '<=', row.id)
        .executeTakeFirstOrThrow();
      return { state: 'waiting', place };
    });
  }
}
