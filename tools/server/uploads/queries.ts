import type { Updateable } from 'kysely';
import type { Order, UploadOutcome, UploadStatus } from '../../../schema/api/uploads.ts';
import type { Database, Tables } from '../../store/store.ts';
import { type Cluster, numberIn } from '../../store/store.ts';
import { randomToken } from '../../system/random-token.ts';
import { isRunning } from '../../system/write.ts';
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
}

/** An upload that this server is making. */
export interface ClaimedUpload extends Upload {
  holder: number;
  /** What earlier attempts have reserved, and were about to install. */
  name: string | null;
  plans: InstallPlan[];
}

type Claim = Pick<ClaimedUpload, 'ticket' | 'holder'>;

/** This server was paused or cut off, and another has taken the upload over. */
export class ClaimLostError extends Error {}

/** Returns the ticket. */
export async function enqueue(db: Database, { order, ...upload }: Omit<Upload, 'ticket'>): Promise<string> {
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
export async function claimUpload(
  db: Database,
  { self, isWorking }: Holders,
  busy: readonly string[],
): Promise<ClaimedUpload | undefined> {
  const waiting = await db
    .selectFrom('uploads')
    .select(['ticket', 'holder', 'changed'])
    .where('outcome', 'is', null)
    .orderBy('id')
    .execute();
  for (const { ticket, holder, changed } of waiting) {
    if (busy.includes(ticket)) continue;
    if (holder !== null && holder !== self && (await isWorking(db, holder, changed))) continue;
    // Of servers that try at once, the row's lock lets one through, and the others then find a new holder.
    const row = await db
      .updateTable('uploads')
      .set({ holder: self, changed: Date.now() })
      .where('ticket', '=', ticket)
      .where('holder', holder === null ? 'is' : '=', holder)
      .where('outcome', 'is', null)
      .returningAll()
      .executeTakeFirst();
    if (!row) continue;
    const { file, bytes, maker, options, name, landing } = row;
    const plans = [JSON.parse(landing ?? '[]')].flat();
    return { ticket, file, bytes, maker, order: JSON.parse(options), holder: self, name, plans };
  }
  return undefined;
}

/** Reserves the name that `choose` picks, given those that other unfinished uploads have reserved. */
export async function reserveName(
  db: Database,
  claim: Claim,
  choose: (reserved: string[]) => string,
): Promise<string> {
  const others = (await unfinishedUploads(db)).filter((other) => other.ticket !== claim.ticket);
  const name = choose(others.flatMap((other) => other.name ?? []));
  await update(db, claim, { name });
  return name;
}

export function recordPlans(db: Database, claim: Claim, plans: InstallPlan[]): Promise<void> {
  return update(db, claim, { landing: JSON.stringify(plans) });
}

/** Keeps only the outcome, and deletes the outcomes that are too old. */
export async function finishUpload(db: Database, claim: Claim, outcome: UploadOutcome): Promise<void> {
  const changed = Date.now();
  const ended = { outcome: JSON.stringify(outcome), options: '{}', name: null, landing: null, changed };
  await update(db, claim, ended);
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

async function update(
  db: Database,
  { ticket, holder }: Claim,
  values: Updateable<Tables['uploads']>,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('uploads')
    .set(values)
    .where('ticket', '=', ticket)
    .where('holder', '=', holder)
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) === 0) throw new ClaimLostError();
}

/** Far longer than any upload is held. After that, the process number must have passed to another program. */
export const STALE_AFTER_MS = 10 * 60_000;

/** Names the server that takes an upload, and tells whether another that took one is still there. */
export interface Holders {
  self: number;
  isWorking(db: Database, holder: number, since: number): boolean | Promise<boolean>;
}

/** Servers that share SQLite are on one machine, and go by their process ids. */
export function holdersIn(cluster: Cluster | undefined): Holders {
  if (cluster) return { self: numberIn(cluster), isWorking: (db, holder) => cluster.isRunning(db, holder) };
  return {
    self: process.pid,
    isWorking: (_db, pid, since) => Date.now() - since < STALE_AFTER_MS && isRunning(pid),
  };
}
