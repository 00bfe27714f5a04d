import type { FastifyInstance } from 'fastify';
import type { FeedAnswer, Post, SiteAnswer } from '../../../schema/api/site.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import { formatCsv } from '../../commands/scores/csv.ts';
import { readResults } from '../../commands/scores/results.ts';
import { numberIn } from '../../store/store.ts';
import type { SiteCatalogue } from '../catalogue/site-catalogue.ts';
import type { Context } from '../context.ts';
import { schemaOf } from '../http/requests.ts';
import { deleteScore, scoresBefore } from '../scores/queries.ts';
import { commentsBefore, deleteComment } from './comments.ts';
import { usedBytes, withReserve } from './disk.ts';
import { readOpenings, setOpenings } from './settings.ts';

/** The site's settings, the owner's sign-in, and the owner's moderation. */
export function ownerRoutes(app: FastifyInstance, context: Context<SiteCatalogue>): void {
  const { library, limits, store, visitors } = context;
  app.register(async (scope) => moderationRoutes(scope, context));

  app.get('/api/site', async (request): Promise<SiteAnswer> => {
    const openings = await store.read(readOpenings);
    if (!visitors.isOwner(request)) return openings;
    const usage = { bytes: await usedBytes(store), limit: limits.siteBytes };
    return { ...openings, usage, loss: store.takeLoss() };
  });

  app.put('/api/site', { schema: { body: schemaOf('settings') } }, async (request, reply) => {
    visitors.requireOwner(request);
    await withReserve(library, () => store.write((db) => setOpenings(db, request.body)));
    return reply.code(204).send();
  });

  app.post('/api/owner', { schema: { body: schemaOf('signIn') } }, async (request, reply) => {
    visitors.signIn(request.body.secret, reply);
    return reply.code(204).send();
  });

  app.delete('/api/owner', async (_request, reply) => {
    visitors.signOut(reply);
    return reply.code(204).send();
  });
}

/** The owner reads and deletes whatever visitors have left. */
function moderationRoutes(
  app: FastifyInstance,
  { catalogue, library, store, visitors }: Context<SiteCatalogue>,
): void {
  app.addHook('onRequest', async (request) => visitors.requireOwner(request));
  const querystring = schemaOf('olderQuery');
  const reading = { schema: { querystring } };

  async function withTitles<Item extends Post>({
    items,
    hasMore,
  }: FeedAnswer<Item>): Promise<FeedAnswer<Item>> {
    const titles = new Map<string | null, string>();
    for (const link of new Set(items.map((item) => item.link))) {
      // What was posted outlasts a file that is away or broken.
      const found = link && (await catalogue.find(link, { lately: true }).catch(() => undefined));
      if (found) titles.set(link, titleOf(found.puzzle));
    }
    return { items: items.map((item) => ({ ...item, title: titles.get(item.link) })), hasMore };
  }

  app.get('/api/feedback', reading, ({ query }) =>
    store.read((db) => commentsBefore(db, ['is', null], query)),
  );
  app.get('/api/comments', reading, ({ query }) =>
    store.read((db) => commentsBefore(db, ['is not', null], query)).then(withTitles),
  );
  app.get('/api/scores', reading, ({ query }) =>
    store.read((db) => scoresBefore(db, undefined, query)).then(withTitles),
  );
  app.get('/api/scores.csv', async (_request, reply) => {
    const results = await readResults(library, (query) => store.read(query));
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="scores.csv"')
      .header('cache-control', 'no-store')
      .send(formatCsv(results));
  });
  app.get(
    '/api/puzzles/:address/all-scores',
    { schema: { params: schemaOf('puzzlePath'), querystring } },
    async ({ params, query }) => {
      const { link } = await catalogue.rowOf(params.address);
      return store.read((db) => scoresBefore(db, link, query));
    },
  );

  for (const [name, remove] of Object.entries({ comments: deleteComment, scores: deleteScore })) {
    app.delete(`/api/${name}/:id`, { schema: { params: schemaOf('rowPath') } }, async ({ params }, reply) => {
      await withReserve(library, () => store.write((db) => remove(db, params.id)));
      return reply.code(204).send();
    });
  }
}

/** For a service manager, which restarts what is not healthy, and a load balancer, which avoids what is not ready. */
export function healthRoutes(app: FastifyInstance, { store }: Context): void {
  const unlimited = { config: { rateLimit: false as const } };

  app.get('/api/health', unlimited, async () => ({ ok: true }));

  app.get('/api/ready', unlimited, async () => {
    if (store.cluster) numberIn(store.cluster);
    await store.read(readOpenings);
    return { ok: true };
  });
}
