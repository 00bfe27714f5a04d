import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import { cardFor } from '../../../schema/api/card.ts';
import type { CardAnswer, LaunchAnswer, PageAnswer, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { cardImageUrl, imageUrl } from '../../../schema/api/urls.ts';
import { puzzleName } from '../../../schema/puz/paths/puzzle-name.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import type { Context } from '../context.ts';
import { CACHING } from '../http/guards.ts';
import { schemaOf } from '../http/requests.ts';
import { perMinute } from '../limits.ts';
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
      const { address, id, puzzle } = await catalogue.find(query.name);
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

interface Download {
  mediaType: string;
  build(puzzles: LibraryPuzzle[]): Promise<Uint8Array>;
}

const DOWNLOADS: Record<string, Download> = {
  'gift.html': {
    mediaType: 'text/html; charset=utf-8',
    build: async (puzzles) => (await import('../../commands/export/pack.ts')).exportGift(puzzles),
  },
  'pack.zip': {
    mediaType: 'application/zip',
    build: async (puzzles) => (await import('../../commands/export/pack.ts')).exportZip(puzzles),
  },
};

/** One puzzle as a gift or a pack, for whoever knows its address. */
export function downloadRoutes(app: FastifyInstance, { catalogue, limits }: Context): void {
  // Built one at a time, so that a class downloading at once leaves the server free for pages.
  const inTurn = pLimit(1);

  for (const [name, { mediaType, build }] of Object.entries(DOWNLOADS)) {
    app.get(
      `/api/puzzles/:address/${name}`,
      { schema: { params: schemaOf('puzzlePath') }, config: perMinute(limits.downloadsPerMinute) },
      async ({ params }, reply) => {
        const opened = await catalogue.find(params.address);
        const built = await inTurn(() => build([opened])).catch(() => undefined);
        // A puzzle that was replaced meanwhile may have lacked images, or had some of each. Any other fault recurs.
        const latest = await catalogue.find(opened.address);
        const content =
          built && latest.modified === opened.modified ? built : await inTurn(() => build([latest]));
        return reply
          .type(mediaType)
          .header('content-disposition', attachment(puzzleName(titleOf(latest.puzzle)), extname(name)))
          .header('cache-control', 'no-store')
          .send(content);
      },
    );
  }
}

/** `filename*` carries any script; `filename` is for clients that read only ASCII. */
function attachment(name: string, extension: string): string {
  const ascii = /^[\w-]+$/.test(name) ? name : 'puzzle';
  return `attachment; filename="${ascii}${extension}"; filename*=UTF-8''${encodeURIComponent(name)}${extension}`;
}
