import type { Comment } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { PAGE_SIZE, type Page, pageOf } from '../catalogue/catalogue.ts';
import type { Database } from '../store/tables.ts';

/** The comments on one puzzle, those on any puzzle, or feedback on the site. */
type LinkFilter = ['=', string] | ['is not', null] | ['is', null];

export function addComment(db: Database, comment: Omit<Comment, 'id'>): Promise<Comment> {
  return db.insertInto('comments').values(comment).returningAll().executeTakeFirstOrThrow();
}

export async function commentsBefore(
  db: Database,
  [operator, link]: LinkFilter,
  { before }: Requests['olderQuery'],
): Promise<Page<Comment>> {
  const rows = await db
    .selectFrom('comments')
    .selectAll()
    .where('link', operator, link)
    .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  return pageOf(rows);
}

export async function deleteComment(db: Database, id: number): Promise<void> {
  await db.deleteFrom('comments').where('id', '=', id).execute();
}
