import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { cardFor } from '../../../schema/api/card.ts';
import type { CardAnswer, LaunchAnswer, PageAnswer, PuzzleAnswer } from '../../../schema/api/responses.ts';
import { imageUrl } from '../../../schema/api/urls.ts';
import { mediaTypeOf, sniffImage } from '../../../schema/images/sniff.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { bestScores, boardOf } from '../scores/queries.ts';
import { StoreError } from '../store/store.ts';
import type { Catalogued } from './catalogue.ts';

/** Even when opened on its own, an SVG runs no script, loads nothing and has no origin. */
const IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

interface Image {
  etag: string;
  /** Absent when the browser has them already. */
  bytes?: Buffer;
}

export function puzzleRoutes(app: FastifyInstance, { catalogue, features, store, visitors }: Context): void {
  app.get('/api/launch', async (request, reply): Promise<LaunchAnswer> => {
    const { isOwner } = visitors.identify(request, reply);
    return { ...(await catalogue.firstPuzzle()), features, isOwner };
  });

  app.get(
    '/api/puzzles',
    { schema: { querystring: schemaOf('pageQuery') } },
    async ({ query }): Promise<PageAnswer> => {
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

  app.get(
    '/api/puzzles/:address/images/*',
    { schema: { params: schemaOf('imagePath') } },
    async ({ params, headers }, reply) => {
      const missing = new HttpError(404, 'This puzzle has no such image.');
      const look = async (): Promise<Image | undefined> =>
        readImage(await catalogue.find(params.address), params['*'], headers['if-none-match']);
      // If the puzzle was being replaced just then, the second `find` waits for that to end.
      const image = (await look()) ?? (await look());
      if (!image) throw missing;
      reply.headers({
        etag: image.etag,
        'cache-control': 'private, no-cache',
        'content-security-policy': IMAGE_POLICY,
      });
      if (!image.bytes) return reply.code(304).send();

      const format = sniffImage(image.bytes);
      if (!format) throw missing;
      return reply.type(mediaTypeOf(format)).send(image.bytes);
    },
  );
}

export function cardOf({ address, id, puzzle }: Catalogued): CardAnswer {
  return cardFor(address, puzzle, (path) => imageUrl({ address, id }, path));
}

/** Looks again at where the path leads, because it may have changed since the puzzle was read. */
async function readImage(
  { library, images }: Catalogued,
  path: string,
  knownEtag?: string,
): Promise<Image | undefined> {
  if (!images.has(path)) return undefined;
  try {
    const [root, file] = await Promise.all([realpath(library), realpath(join(library, path))]);
    const stats = await stat(file);
    if (!file.startsWith(join(root, sep)) || !stats.isFile()) return undefined;
    const etag = `"${stats.size}-${stats.ctimeMs}"`;
    return etag === knownEtag ? { etag } : { etag, bytes: await readFile(file) };
  } catch {
    return undefined;
  }
}
