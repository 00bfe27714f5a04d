import type { Database } from '../store/store.ts';

const UPLOADS = 'uploads';

export async function areUploadsOpen(db: Database): Promise<boolean> {
  const setting = await db
    .selectFrom('settings')
    .select('value')
    .where('name', '=', UPLOADS)
    .executeTakeFirst();
  return setting?.value !== 'closed';
}

export async function setUploadsOpen(db: Database, open: boolean): Promise<void> {
  const value = open ? 'open' : 'closed';
  await db
    .insertInto('settings')
    .values({ name: UPLOADS, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
