import type { FastifyInstance } from 'fastify';
import { cardFor, parcelCard } from '../../../schema/api/card.ts';
import type {
  CalendarAnswer,
  CardAnswer,
  LaunchAnswer,
  PageAnswer,
  PuzzleAnswer,
} from '../../../schema/api/responses.ts';
import { cardImageUrl, imageUrl, LOGO_PATH } from '../../../schema/api/urls.ts';
import { disguise } from '../../../schema/puz/mystery.ts';
import { type Collection, NO_COLLECTION, pathIn } from '../../manifest/collection.ts';
import { StoreError } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { CACHING } from '../http/guards.ts';
import { schemaOf } from '../http/requests.ts';
import { reachedBy, stepOf } from '../hunt/progress.ts';
import { isRecorded } from '../scores/games.ts';
import { bestScores, boardOf } from '../scores/queries.ts';
import { calendarOf, dayOf, findOrToday } from './calendar.ts';
import type { Catalogued } from './catalogue.ts';

export function puzzleRoutes(app: FastifyInstance, context: Context): void {
  const { catalogue, features, store, visitors } = context;

  /** The collection, if it is shown as a calendar. A site keeps even the days of an unlisted one to itself. */
  async function shownCalendar(): Promise<Collection | undefined> {
    const collection = await catalogue.collection();
    const isPublic = collection.listed || !features.includes('site');
    return isPublic && calendarOf(collection).isShownFor(collection.about) ? collection : undefined;
  }

  app.get('/api/launch', async (request, reply): Promise<LaunchAnswer> => {
    const { isOwner } = visitors.identify(request, reply);
    const { theme, ...first } = await catalogue.firstPuzzle();

    return {
      ...first,
      theme: theme && { ...theme, logo: theme.logo || theme.color ? LOGO_PATH : undefined },
      isCalendar: (await shownCalendar()) && true,
      features,
      isOwner,
    };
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
    '/api/calendar',
    { schema: { querystring: schemaOf('monthQuery') } },
    async ({ query }, reply): Promise<CalendarAnswer> => {
      if (features.includes('site')) reply.header('cache-control', CACHING.publicBriefly);
      return calendarOf((await shownCalendar()) ?? NO_COLLECTION).month(Date.now(), query.month, ({ path }) =>
        catalogue.find(path, { lately: true }).then(cardOf, () => undefined),
      );
    },
  );

  app.get(
    '/api/open',
    { schema: { querystring: schemaOf('openQuery') } },
    async (request): Promise<PuzzleAnswer> => {
      const lookup = reachedBy(context, request, request.query.preview);
      const found = await findOrToday(catalogue, request.query.name, lookup);
      const [{ course }, step] = [await catalogue.collection(), await stepOf(context, found)];
      // A step that `play` was started on opens out of its turn, and so as a puzzle by itself.
      const isInTurn = course && step !== undefined && lookup.hasReached?.(course, step);
      const { address, id } = found;
      const { puzzle } = disguise(found.puzzle, found.images.keys());
      return {
        address,
        id,
        puzzle,
        step: isInTurn ? step : undefined,
        day: await dayOf(catalogue, found),
        isRecorded: (await isRecorded(context, found)) || undefined,
      };
    },
  );
}

/** Only a site shrinks its thumbnails, since under `play` they cross no network. */
export function cardOf({ address, id, link, puzzle }: Catalogued): CardAnswer {
  return cardFor(address, puzzle, (path) =>
    link ? cardImageUrl({ address, id }) : imageUrl({ address, id }, path),
  );
}
