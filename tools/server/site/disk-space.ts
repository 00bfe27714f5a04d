import { statfs } from 'node:fs/promises';
import { coded } from '../../../schema/messages/coded.ts';
import { uploadedBytes } from '../catalogue/queries.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import type { Store } from '../store/store.ts';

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
