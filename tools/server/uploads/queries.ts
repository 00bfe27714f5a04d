import type { Updateable } from 'kysely';
import type { Order, UploadOutcome, UploadStatus } from '../../../schema/api/uploads.ts';
import { randomToken } from '../http/visitors.ts';
import type { Database, Tables } from '../store/tables.ts';
import { isHeldElsewhere } from './inbox.ts';
import type { InstallPlan } from './install-plan.ts';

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
  plan?: InstallPlan | null;
}

/** Returns the ticket. */
export async function enqueue(
  db: Database,
  { order, ...upload }: Omit<Upload, 'ticket' | 'plan'>,
): Promise<string> {
  const row = { ...upload, ticket: randomToken(), options: JSON.stringify(order), changed: Date.now() };
  await db.insertInto('uploads').values(row).execute();
  return row.ticket;
}

/** An upload is unfinished until it has an outcome. */
export function unfinishedUploads(
  db: Database,
): Promise<{ ticket: string; file: string; bytes: number; name: string | null }[]> {
  return db
    .selectFrom('uploads')
    .select(['ticket', 'file', 'bytes', 'name'])
    .where('outcome', 'is', null)
    .execute();
}

/** Takes the first upload that no live server is making. `busy` has the tickets that this one is. */
export async function claimUpload(db: Database, busy: readonly string[]): Promise<Upload | undefined> {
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
  await update(db, ticket, { holder: process.pid, changed: Date.now() });
  return { ticket, file, bytes, maker, order: JSON.parse(options), plan: JSON.parse(landing ?? 'null') };
}

/** Reserves the name that `choose` picks, given those that other unfinished uploads have reserved. */
export async function reserveName(
  db: Database,
  ticket: string,
  choose: (reserved: string[]) => string,
): Promise<string> {
  const others = (await unfinishedUploads(db)).filter((other) => other.ticket !== ticket);
  const name = choose(others.flatMap((other) => other.name ?? []));
  await update(db, ticket, { name });
  return name;
}

export function recordPlan(db: Database, ticket: string, plan: InstallPlan): Promise<void> {
  return update(db, ticket, { landing: JSON.stringify(plan) });
}

/** Keeps only the outcome, and deletes the outcomes that are too old. */
export async function finishUpload(db: Database, ticket: string, outcome: UploadOutcome): Promise<void> {
  const changed = Date.now();
  const ended = { outcome: JSON.stringify(outcome), options: '{}', name: null, landing: null, changed };
  await update(db, ticket, ended);
  await db
    .deleteFrom('uploads')
    .where('changed', '<', changed - KEEP_OUTCOME_MS)
    .where('outcome', 'is not', null)
    .execute();
}

export async function uploadStatus(db: Database, ticket: string): Promise<UploadStatus | undefined> {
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
}

async function update(db: Database, ticket: string, values: Updateable<Tables['uploads']>): Promise<void> {
  await db.updateTable('uploads').set(values).where('ticket', '=', ticket).execute();
}
