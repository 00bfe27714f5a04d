import type { Comment, FeedAnswer, PostedScore } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { PAGE_SIZE, pageOf } from '../catalogue/catalogue.ts';
import type { Store } from '../store/store.ts';

type Cursor = Requests['olderQuery'];

/** Rows of one puzzle, of every puzzle, or of none. */
type LinkFilter = ['=', string] | ['is not', null] | ['is', null];

export const COMMENT_COLUMNS = ['id', 'link', 'author', 'text', 'created'] as const;

export async function readComments(
  store: Store,
  [operator, link]: LinkFilter,
  { before }: Cursor,
): Promise<FeedAnswer<Comment>> {
  const rows = await store.read((db) =>
    db
      .selectFrom('comments')
      .select(COMMENT_COLUMNS)
      .where('link', operator, link)
      .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
      .orderBy('id', 'desc')
      .limit(PAGE_SIZE + 1)
      .execute(),
  );
  return pageOf(rows);
}

/** Every score, on a leaderboard or not: of one puzzle, or without `link` of the whole site. */
export async function readScores(
  store: Store,
  link: string | undefined,
  { before }: Cursor,
): Promise<FeedAnswer<PostedScore>> {
  const rows = await store.read((db) => {
    const scores = db.selectFrom('scores').selectAll();
    return (link ? scores.where('link', '=', link) : scores)
      .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
      .orderBy('id', 'desc')
      .limit(PAGE_SIZE + 1)
      .execute();
  });
  return pageOf(
    rows.map(({ id, link, player, created, division, unit, value, milliseconds }) => ({
      id,
      link,
      author: player,
      created,
      division,
      score: { unit, value, milliseconds },
    })),
  );
}
