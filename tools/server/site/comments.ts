import type { FastifyInstance } from 'fastify';
import type { Comment } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { coded } from '../../../schema/messages/coded.ts';
import type { Database } from '../../store/store.ts';
import { PAGE_SIZE, type Page, pageOf } from '../catalogue/catalogue.ts';
import type { SiteCatalogue } from '../catalogue/site-catalogue.ts';
import type { Context } from '../context.ts';
import { HttpError, personName, plainText, schemaOf } from '../http/requests.ts';
import { perMinute } from '../limits.ts';
import { readOpenings } from './settings.ts';

/** Comments under a puzzle, and feedback on the site, which is a comment with no link. */
export function commentRoutes(app: FastifyInstance, context: Context<SiteCatalogue>): void {
  const { catalogue, limits, store, visitors } = context;
  const params = schemaOf('puzzlePath');
  const body = schemaOf('comment');
  const config = perMinute(limits.postsPerMinute);

  async function post(link: string | null, given: Requests['comment']): Promise<Comment> {
    const text = plainText(given.text);
    if (!text) throw new HttpError(400, coded('emptyComment'));
    await context.ensureSpace(text.length);
    const comment = { link, author: personName(given.author), text, created: Date.now() };
    return store.write((db) => addComment(db, comment));
  }

  app.get(
    '/api/puzzles/:address/comments',
    { schema: { params, querystring: schemaOf('olderQuery') } },
    async (request) => {
      const { address: link } = await catalogue.find(request.params.address, { lately: true });
      return store.read((db) => commentsBefore(db, ['=', link], request.query));
    },
  );

  app.post('/api/puzzles/:address/comments', { config, schema: { params, body } }, async (request, reply) => {
    const { address: link } = await catalogue.find(request.params.address);
    if (!visitors.isOwner(request) && !(await store.read(readOpenings)).commentsOpen)
      throw new HttpError(403, coded('commentsClosed'));
    return reply.code(201).send(await post(link, request.body));
  });

  app.post('/api/feedback', { config, schema: { body } }, async (request, reply) =>
    reply.code(201).send(await post(null, request.body)),
  );
}

/** The comments on one puzzle, those on any puzzle, or feedback on the site. */
type LinkFilter = ['=', string] | ['is not', null] | ['is', null];

function addComment(db: Database, comment: Omit<Comment, 'id'>): Promise<Comment> {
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
