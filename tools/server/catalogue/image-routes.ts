import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { Requests } from '../../../schema/generated/requests.js';
import { mediaTypeOf, sniffImage } from '../../../schema/images/sniff.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { schemaOf } from '../http/request-schemas.ts';

/** Even when opened on its own, an SVG runs no script, loads nothing and has no origin. */
const IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

export function imageRoutes(app: FastifyInstance, { catalogue }: Context): void {
  app.get<{ Params: Requests['imagePath'] }>(
    '/api/puzzles/:address/images/*',
    { schema: { params: schemaOf('imagePath') } },
    async ({ params, headers }, reply) => {
      const missing = new HttpError(404, 'This puzzle has no such image.');
      const image = await locate(await catalogue.find(params.address), params['*']);
      if (!image) throw missing;
      reply.headers({
        etag: image.etag,
        'cache-control': 'private, no-cache',
        'content-security-policy': IMAGE_POLICY,
      });
      if (headers['if-none-match'] === image.etag) return reply.code(304).send();

      const bytes = await readFile(image.file);
      const format = sniffImage(bytes);
      if (!format) throw missing;
      return reply.type(mediaTypeOf(format)).send(bytes);
    },
  );
}

/** Looks again at where the path leads, because it may have changed since the puzzle was read. */
async function locate(
  { library, images }: LibraryPuzzle,
  path: string,
): Promise<{ file: string; etag: string } | undefined> {
  if (!images.has(path)) return undefined;
  try {
    const [root, file] = await Promise.all([realpath(library), realpath(join(library, path))]);
    const stats = await stat(file);
    if (!file.startsWith(join(root, sep)) || !stats.isFile()) return undefined;
    return { file, etag: `"${stats.size}-${stats.ctimeMs}"` };
  } catch {
    return undefined;
  }
}
