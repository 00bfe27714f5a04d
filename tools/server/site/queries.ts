import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import type { Store } from '../store/store.ts';

const UPLOADS = 'uploads';

export async function areUploadsOpen(store: Store): Promise<boolean> {
  const setting = await store.read((db) =>
    db.selectFrom('settings').select('value').where('name', '=', UPLOADS).executeTakeFirst(),
  );
  return setting?.value !== 'closed';
}

export async function setUploadsOpen(store: Store, open: boolean): Promise<void> {
  const value = open ? 'open' : 'closed';
  await store.write((db) =>
    db
      .insertInto('settings')
      .values({ name: UPLOADS, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute(),
  );
}

/** Closing uploads binds a site's visitors, but not its owner. */
export async function ensureUploadsOpen(
  { store }: Context,
  { isOwner }: { isOwner: boolean },
): Promise<void> {
  if (!isOwner && !(await areUploadsOpen(store)))
    throw new HttpError(403, "This site's owner has closed uploads for now.");
}
