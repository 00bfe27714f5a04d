import type { FastifyInstance } from 'fastify';
import { cardFor } from '../../../schema/api/card.ts';
import type { CardAnswer, LaunchAnswer, PageAnswer, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { cardImageUrl, imageUrl } from '../../../schema/api/urls.ts';
import type { Context } from '../context.ts';
import { CACHING } from '../http/caching.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { bestScores, boardOf } from '../scores/queries.ts';
import { StoreError } from '../store/store.ts';
import type { Catalogued } from './catalogue.ts';

export function puzzleRoutes(app: FastifyInstance, { catalogue, features, store, visitors }: Context): void {
  app.get('/api/launch', async (request, reply): Promise<LaunchAnswer> => {
    const { isOwner } = visitors.identify(request, reply);
    return { ...(await catalogue.firstPuzzle()), features, isOwner };
  });

  app.get(
    '/api/puzzles',
    { schema: { querystring: schemaOf('pageQuery') } },
    async ({ query }, reply): Promise<PageAnswer> => {
      // A site's list holds only what is listed. What someone searches for stays out of a shared cache.
      if (features.includes('site') && !query.search) reply.header('cache-control', CACHING.publicBriefly);
      const { items, hasMore } = await catalogue.page(query);
      const boards = items.flatMap((item) => ('opens' in item ? [] : boardOf(item)));
      const bests = await store
        .read((db) => bestScores(db, boards))
        .catch((error: unknown) => {
          // The gallery works without scores. The leaderboard is where this fault is shown.
          if (error instanceof StoreError) return undefined;
          throw error;
        });
      return {
        cards: items.map((item) =>
          'opens' in item ? item : { ...cardOf(item), best: bests?.get(boardOf(item).board) },
        ),
        hasMore,
      };
    },
  );

  app.get(
    '/api/open',
    { schema: { querystring: schemaOf('openQuery') } },
    async ({ query }): Promise<PuzzleAnswer> => {
      const { address, id, puzzle } = await catalogue.open(query.name);
      return { address, id, puzzle };
    },
  );
}

/** Only a site shrinks its thumbnails, since under `play` they cross no network. */
export function cardOf({ address, id, link, puzzle }: Catalogued): CardAnswer {
  return cardFor(address, puzzle, (path) =>
    link ? cardImageUrl({ address, id }) : imageUrl({ address, id }, path),
  );
}
