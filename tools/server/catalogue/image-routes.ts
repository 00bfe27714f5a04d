import type { FastifyInstance, FastifyReply } from 'fastify';
import { cardFor } from '../../../schema/api/card.ts';
import type { Context } from '../context.ts';
import { CACHING, isKnown } from '../http/caching.ts';
import { HttpError } from '../http/http-error.ts';
import { schemaOf } from '../http/request-schemas.ts';
import type { Catalogued } from './catalogue.ts';
import { findImageFile, type Image, ImageCache, type ImageSize } from './image-files.ts';

/** Even when opened on its own, an SVG runs no script, loads nothing and has no origin. */
const IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

interface Wanted {
  address: string;
  pathIn(found: Catalogued): string | undefined;
  size: ImageSize;
}

interface Answer {
  etag: string;
  caching: string;
  /** Absent when the browser has it already. */
  image?: Image;
}

export function imageRoutes(app: FastifyInstance, { catalogue }: Context): void {
  const cache = new ImageCache();

  async function look({ address, pathIn, size }: Wanted, known?: string): Promise<Answer | undefined> {
    const found = await catalogue.findLately(address);
    const path = pathIn(found);
    const file = path !== undefined && found.images.has(path) && findImageFile(found.library, path);
    if (!file) return undefined;
    const audience = found.isListed ? 'public' : 'private';
    // Unlisting changes the tag. On a 304, nginx would renew its copy under the headers that it first came with.
    const answer = { etag: `"${file.stamp}-${audience}"`, caching: CACHING[audience] };
    if (isKnown(answer.etag, known)) return answer;
    const image = await cache.read(file, size);
    return image && { ...answer, image };
  }

  async function send(reply: FastifyReply, wanted: Wanted): Promise<FastifyReply> {
    const known = reply.request.headers['if-none-match'];
    // If the puzzle was being replaced just then, the second look waits for that to end.
    const answer = (await look(wanted, known)) ?? (await look(wanted, known));
    if (!answer) throw new HttpError(404, 'This puzzle has no such image.');
    const { etag, caching, image } = answer;
    reply.headers({ etag, 'cache-control': caching, 'content-security-policy': IMAGE_POLICY });
    return image ? reply.type(image.mediaType).send(image.bytes) : reply.code(304).send();
  }

  app.get(
    '/api/puzzles/:address/images/*',
    { schema: { params: schemaOf('imagePath') } },
    ({ params }, reply) => send(reply, { address: params.address, pathIn: () => params['*'], size: 'whole' }),
  );

  app.get(
    '/api/puzzles/:address/thumbnail',
    { schema: { params: schemaOf('puzzlePath') } },
    ({ params }, reply) => send(reply, { address: params.address, pathIn: pathOnCard, size: 'card' }),
  );
}

/** Undefined for a puzzle whose card shows no picture, such as a mystery. */
function pathOnCard({ address, puzzle }: Catalogued): string | undefined {
  return cardFor(address, puzzle, (path) => path).thumbnailUrl;
}
