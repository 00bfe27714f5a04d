import type { FastifyInstance } from 'fastify';
import { cardFor } from '../../../schema/api/card.ts';
import type { CardAnswer, LaunchAnswer, PageAnswer, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { imageUrl } from '../../../schema/api/urls.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import type { Context } from '../context.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { bestScore, boardOf } from '../scores/queries.ts';
import { StoreError } from '../store/store.ts';
import type { Catalogued } from './catalogue.ts';

export function puzzleRoutes(app: FastifyInstance, { catalogue, features, store, visitors }: Context): void {
  app.get('/api/launch', async (request, reply): Promise<LaunchAnswer> => {
    const { isOwner } = visitors.identify(request, reply);
    return { ...(await catalogue.firstPuzzle()), features, isOwner };
  });

  app.get<{ Querystring: Requests['pageQuery'] }>(
    '/api/puzzles',
    { schema: { querystring: schemaOf('pageQuery') } },
    async ({ query }): Promise<PageAnswer> => {
      const { items, hasMore } = await catalogue.page(query);
      const bests = await store
        .read((db) => Promise.all(items.map((item) => bestScore(db, boardOf(item)))))
        .catch((error: unknown) => {
          // The gallery works without scores. The leaderboard is where this fault is shown.
          if (error instanceof StoreError) return [];
          throw error;
        });
      return { cards: items.map((item, index) => ({ ...cardOf(item), best: bests[index] })), hasMore };
    },
  );

  app.get<{ Querystring: Requests['openQuery'] }>(
    '/api/open',
    { schema: { querystring: schemaOf('openQuery') } },
    async ({ query }): Promise<PuzzleAnswer> => {
      const { address, id, puzzle } = await catalogue.open(query.name);
      return { address, id, puzzle };
    },
  );
}

export function cardOf({ address, puzzle }: Catalogued): CardAnswer {
  return cardFor(address, puzzle, (path) => imageUrl(address, path));
}
