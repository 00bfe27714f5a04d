import type { FastifyInstance } from 'fastify';
import type { Requests } from '../../../schema/generated/requests.js';
import { readComments, readScores } from '../comments/queries.ts';
import { schemaOf } from '../http/request-schemas.ts';
import type { SiteContext } from './site.ts';

type Reading = { Querystring: Requests['olderQuery'] };

/** The owner reads and deletes whatever visitors have left. */
export function moderationRoutes(app: FastifyInstance, { catalogue, store, visitors }: SiteContext): void {
  app.addHook('onRequest', async (request) => visitors.requireOwner(request));
  const querystring = schemaOf('olderQuery');
  const reading = { schema: { querystring } };

  app.get<Reading>('/api/feedback', reading, ({ query }) => readComments(store, ['is', null], query));
  app.get<Reading>('/api/comments', reading, ({ query }) => readComments(store, ['is not', null], query));
  app.get<Reading>('/api/scores', reading, ({ query }) => readScores(store, undefined, query));
  app.get<Reading & { Params: Requests['puzzlePath'] }>(
    '/api/puzzles/:address/all-scores',
    { schema: { params: schemaOf('puzzlePath'), querystring } },
    async ({ params, query }) => readScores(store, (await catalogue.rowOf(params.address)).link, query),
  );

  for (const table of ['comments', 'scores'] as const) {
    app.delete<{ Params: Requests['rowPath'] }>(
      `/api/${table}/:id`,
      { schema: { params: schemaOf('rowPath') } },
      async ({ params }, reply) => {
        await store.write((db) => db.deleteFrom(table).where('id', '=', params.id).execute());
        return reply.code(204).send();
      },
    );
  }
}
