import { randomBytes } from 'node:crypto';
import { lstat, rm, statfs, writeFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import { coded } from '../../../schema/messages/coded.ts';
import { statePath } from '../../library/state.ts';
import type { Store } from '../../store/store.ts';
import { StoreError } from '../../store/store.ts';
import { isDiskFull } from '../../system/system-error.ts';
import { uploadedBytes } from '../catalogue/queries.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/requests.ts';

/** What visitors have added: uploaded puzzles, and the database. */
export async function usedBytes(store: Store): Promise<number> {
  return (await store.read(uploadedBytes)) + (await store.bytes());
}

export async function ensureSpace({ library, limits, store }: Context, bytes: number): Promise<void> {
  if ((await usedBytes(store)) + bytes > limits.siteBytes) {
    throw new HttpError(507, coded('siteFull', { gigabytes: limits.siteBytes / 1e9 }));
  }
  const { bavail, bsize } = await statfs(library);
  if (bavail * bsize - bytes < limits.freeBytes) throw new HttpError(507, coded('diskNearlyFull'));
}

const RESERVE_BYTES = 2_000_000;

const inTurn = pLimit(1);

/**
 * Runs work that must succeed on a full disk. Even deleting needs room, for the library's journal and the
 * database's, so a site keeps a file that it can give up. `work` may be run twice.
 */
export async function withReserve<T>(library: string, work: () => Promise<T>): Promise<T> {
  const reserve = statePath(library, 'reserve');
  try {
    return await work();
  } catch (error) {
    if (!isDiskFull(error) && !(error instanceof StoreError && error.mayLackSpace)) throw error;
    return await inTurn(() => rm(reserve, { force: true }).then(work));
  } finally {
    await inTurn(() => refill(reserve));
  }
}

/** Takes as much as the disk will give. The bytes are random, or a disk that compresses would set nothing aside. */
async function refill(reserve: string): Promise<void> {
  if ((await lstat(reserve).catch(() => undefined))?.size === RESERVE_BYTES) return;
  // Made anew, because a library may come from anyone, and a link here could lead anywhere.
  await rm(reserve, { force: true })
    .then(() => writeFile(reserve, randomBytes(RESERVE_BYTES), { flag: 'wx' }))
    .catch(() => {});
}
