import type { FastifyInstance } from 'fastify';
import { cardFor, parcelCard } from '../../../schema/api/card.ts';
import type { CardAnswer, LaunchAnswer, PageAnswer, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { cardImageUrl, imageUrl } from '../../../schema/api/urls.ts';
import { pathIn } from '../../manifest/collection.ts';
import type { Context } from '../context.ts';
import { CACHING } from '../http/guards.ts';
import { schemaOf } from '../http/requests.ts';
import { reachedBy, stepOf } from '../hunt/progress.ts';

import { bestScores, boardOf } from '../scores/queries.ts';
import { StoreError } from '../store/store.ts';
import type { Catalogued } from './catalogue.ts';

export function puzzleRoutes(app: FastifyInstance, context: Context): void {
  const { catalogue, features, store, visitors } = context;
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
      const collection = await catalogue.collection();
      function describe(item: Catalogued): CardAnswer {
        const { about, paths } = collection;
        return collection.stepOf(pathIn(context.library, item.file)) === undefined
          ? { ...cardOf(item), best: bests?.get(boardOf(item).board) }
          : parcelCard(item.address, item.puzzle.kind, about.title ?? '', paths.length);
      }
      return { cards: items.map((item) => ('opens' in item ? item : describe(item))), hasMore };
    },
  );

  app.get(
    '/api/open',
    { schema: { querystring: schemaOf('openQuery') } },
    async (request): Promise<PuzzleAnswer> => {
      const lookup = reachedBy(context, request, request.query.preview);
      const found = await catalogue.find(request.query.name, lookup);
      const [{ course }, step] = [await catalogue.collection(), await stepOf(context, found)];
      // A step that `play` was started on opens out of its turn, and so as a puzzle by itself.
      const isInTurn = course && step !== undefined && lookup.hasReached?.(course, step);
      const { address, id, puzzle } = found;
      return { address, id, puzzle, step: isInTurn ? step : undefined };
    },
  );
}

/** Only a site shrinks its thumbnails, since under `play` they cross no network. */
export function cardOf({ address, id, link, puzzle }: Catalogued): CardAnswer {
  return cardFor(address, puzzle, (path) =>
    link ? cardImageUrl({ address, id }) : imageUrl({ address, id }, path),
  );
}
