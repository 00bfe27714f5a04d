import type { FastifyInstance } from 'fastify';
import type { Comment, CommentsAnswer } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { HttpError } from '../http-error.ts';
import { perMinute } from '../limits.ts';
import { personName, plainText } from '../plain-text.ts';
import { schemaOf } from '../request-schemas.ts';
import type { SiteContext } from './site.ts';

const PAGE_SIZE = 30;
const COLUMNS = ['id', 'author', 'text', 'created'] as const;

type Reading = { Querystring: Requests['olderQuery'] };
type Posting = { Body: Requests['comment'] };
type AtPuzzle = { Params: Requests['puzzlePath'] };

/** Comments under a puzzle, and feedback on the site. Feedback has no link, and only the owner reads it. */
export function commentRoutes(app: FastifyInstance, context: SiteContext): void {
  const { catalogue, limits, store, visitors } = context;
  const params = schemaOf('puzzlePath');
  const querystring = schemaOf('olderQuery');
  const body = schemaOf('comment');
  const config = perMinute(limits.postsPerMinute);

  async function read(link: string | null, { before }: Requests['olderQuery']): Promise<CommentsAnswer> {
    const rows = await store.read((db) =>
      db
        .selectFrom('comments')
        .select(COLUMNS)
        .where('link', link ? '=' : 'is', link)
        .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
        .orderBy('id', 'desc')
        .limit(PAGE_SIZE + 1)
        .execute(),
    );
    return { comments: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
  }

  async function post(link: string | null, given: Requests['comment']): Promise<Comment> {
    const text = plainText(given.text);
    if (!text) throw new HttpError(400, 'There is nothing to send. Write a few words first.');
    await context.ensureRoom(text.length);
    const comment = { link, author: personName(given.author), text, created: Date.now() };
    return store.write((db) =>
      db.insertInto('comments').values(comment).returning(COLUMNS).executeTakeFirstOrThrow(),
    );
  }

  app.get<AtPuzzle & Reading>(
    '/api/puzzles/:address/comments',
    { schema: { params, querystring } },
    async (request) => read((await catalogue.rowOf(request.params.address)).link, request.query),
  );

  app.post<AtPuzzle & Posting>(
    '/api/puzzles/:address/comments',
    { config, schema: { params, body } },
    async (request, reply) => {
      const { link } = await catalogue.rowOf(request.params.address);
      return reply.code(201).send(await post(link, request.body));
    },
  );

  app.get<Reading>('/api/feedback', { schema: { querystring } }, async (request) => {
    visitors.requireOwner(request);
    return read(null, request.query);
  });

  app.post<Posting>('/api/feedback', { config, schema: { body } }, async (request, reply) =>
    reply.code(201).send(await post(null, request.body)),
  );
}
