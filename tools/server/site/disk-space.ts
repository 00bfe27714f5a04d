import { statfs } from 'node:fs/promises';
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
    const limit = `${limits.siteBytes / 1e9} GB`;
    throw new HttpError(
      507,
      `This site has reached its limit of ${limit}. Its owner can delete puzzles to make room.`,
    );
  }
  const { bavail, bsize } = await statfs(library);
  if (bavail * bsize - bytes < limits.freeBytes)
    throw new HttpError(507, "The server's disk is nearly full. This site's owner needs to free some space.");
}
