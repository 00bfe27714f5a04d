import { statSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { cardFor } from '../../../schema/api/card.ts';
import { withoutMetadata } from '../../../schema/images/metadata.ts';
import { mediaTypeOf, sniffImage } from '../../../schema/images/sniff.ts';
import { disguise } from '../../../schema/puz/mystery.ts';
import { isMystery } from '../../../schema/puz/puzzle.ts';
import { shrinkForCard } from '../../picture/pixels.ts';
import type { Context } from '../context.ts';
import { CACHING, isKnown } from '../http/guards.ts';
import { HttpError, schemaOf } from '../http/requests.ts';
import { reachedBy, stepOf } from '../hunt/progress.ts';
import type { Catalogued } from './catalogue.ts';

const MEMORY_BYTES = 64_000_000;

export type ImageSize = 'whole' | 'card';

export interface ImageFile {
  library: string;
  path: string;
  /** Differs once the file has changed, or its path leads to another. */
  stamp: string;
}

export interface Image {
  bytes: Uint8Array;
  mediaType: string;
}

function findImageFile(library: string, inLibrary: string): ImageFile | undefined {
  try {
    const path = join(library, inLibrary);
    const stats = statSync(path);
    return stats.isFile()
      ? { library, path, stamp: `${stats.size}-${stats.ctimeMs}-${stats.ino}` }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The images that were asked for lately. A crowd that asks for one at once waits for a single reading. */
class ImageCache {
  /** One at a time, so that a new gallery leaves threads free for other files. */
  private readonly inTurn = pLimit(1);
  private readonly images = new LRUCache<string, Image, { file: ImageFile; size: ImageSize }>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    // Whoever is waiting gets the image, even if there is no room to keep it.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: { file, size } }) =>
      size === 'whole' ? readImage(file) : this.inTurn(() => readForCard(file)),
  });

  /** Undefined if the file has gone, lies outside its library or is no image. */
  read(file: ImageFile, size: ImageSize): Promise<Image | undefined> {
    return this.images.fetch(`${size} ${file.stamp} ${file.path}`, { context: { file, size } });
  }
}

/** Looks again at where the path leads, because that may have changed since the puzzle was read. */
async function readInside({ library, path }: ImageFile): Promise<Buffer | undefined> {
  const [root, real] = await Promise.all([realpath(library), realpath(path)]);
  return real.startsWith(join(root, sep)) ? readFile(real) : undefined;
}

async function readImage(file: ImageFile): Promise<Image | undefined> {
  try {
    const stored = await readInside(file);
    const format = stored && sniffImage(stored);
    return format && { bytes: withoutMetadata(stored), mediaType: mediaTypeOf(format) };
  } catch {
    return undefined;
  }
}

async function readForCard(file: ImageFile): Promise<Image | undefined> {
  const whole = await readImage(file);
  const bytes = whole && (await shrinkForCard(whole.bytes));
  return bytes ? { bytes, mediaType: mediaTypeOf('WebP') } : whole;
}

/** Even when opened on its own and taken for a page, an image runs no script, loads nothing and has no origin. */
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

export function imageRoutes(app: FastifyInstance, context: Context): void {
  const cache = new ImageCache();

  async function look(
    { address, pathIn, size }: Wanted,
    request: FastifyRequest,
  ): Promise<Answer | undefined> {
    const found = await context.catalogue.find(address, {
      lately: true,
      ...reachedBy(context, request, true),
    });
    const path = pathIn(found);
    const file = path !== undefined && found.images.has(path) && findImageFile(found.library, path);
    if (!file) return undefined;
    const audience = found.isListed && (await stepOf(context, found)) === undefined ? 'public' : 'private';
    // Unlisting changes the tag. On a 304, nginx would renew its copy under the headers that it first came with.
    const answer = { etag: `"${audience}-${file.stamp}"`, caching: CACHING[audience] };
    if (isKnown(answer.etag, request.headers['if-none-match'])) return answer;
    const image = await cache.read(file, size);
    return image && { ...answer, image };
  }

  async function send(reply: FastifyReply, wanted: Wanted): Promise<FastifyReply> {
    // If the puzzle was being replaced just then, the second look waits for that to end.
    const answer = (await look(wanted, reply.request)) ?? (await look(wanted, reply.request));
    if (!answer) throw new HttpError(404, 'This puzzle has no such image.');
    const { etag, caching, image } = answer;
    reply.headers({ etag, 'cache-control': caching, 'content-security-policy': IMAGE_POLICY });
    return image ? reply.type(image.mediaType).send(image.bytes) : reply.code(304).send();
  }

  app.get(
    '/api/puzzles/:address/images/*',
    { schema: { params: schemaOf('imagePath') } },
    ({ params }, reply) =>
      send(reply, { address: params.address, pathIn: (found) => ownPath(found, params['*']), size: 'whole' }),
  );

  app.get(
    '/api/puzzles/:address/thumbnail',
    { schema: { params: schemaOf('puzzlePath') } },
    ({ params }, reply) => send(reply, { address: params.address, pathIn: pathOnCard, size: 'card' }),
  );
}

/** A mystery's images are given out under other paths. A game that an earlier release saved still asks for its own. */
function ownPath({ puzzle, images }: Catalogued, path: string): string {
  if (!isMystery(puzzle)) return path;
  return [...disguise(puzzle, images.keys()).paths].find(([, shown]) => shown === path)?.[0] ?? path;
}

/** Undefined for a puzzle whose card shows no picture, such as a mystery. */
function pathOnCard({ address, puzzle }: Catalogued): string | undefined {
  return cardFor(address, puzzle, (path) => path).thumbnailUrl;
}
