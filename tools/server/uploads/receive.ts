import type { FastifyRequest } from 'fastify';
import { describeTooLarge } from '../../../schema/api/uploads.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { HttpError } from '../http/requests.ts';
import { readOpenings } from '../site/settings.ts';
import type { Sizes } from './inbox.ts';
import type { UploadContext } from './make-upload.ts';
import { labelOf } from './order.ts';
import { unfinishedUploads } from './queries.ts';

/** An arriving upload asks for disk space this often. A full line cannot overshoot what a site leaves free. */
const SPACE_CHECK_BYTES = 500_000;

/** Checks the limits, saves the request's body, and passes it on. Nothing is kept if any of that fails. */
export function receive<T>(
  context: UploadContext,
  request: FastifyRequest<{ Querystring: { file?: string } }>,
  use: (file: string, bytes: number) => Promise<T>,
): Promise<T> {
  const { inbox, limits } = context;
  const { headers, query, raw } = request;
  const label = labelOf(query);
  function checkLength(bytes: number): void {
    if (bytes > limits.uploadBytes) throw new HttpError(413, describeTooLarge(label, limits.uploadBytes));
  }
  const declared = Number(headers['content-length'] ?? 0);
  checkLength(declared);
  // Counted before the first pause, so that of a burst the first are let in and the rest refused.
  const ahead = inbox.arriving();
  return inbox.withPlace(async (file) => {
    await ensureAccepted(context, request, ahead, declared);
    let checked = 0;
    const length = await inbox.save(file, raw, async (bytes) => {
      checkLength(bytes);
      if (bytes - checked < SPACE_CHECK_BYTES) return;
      checked = bytes;
      const others = new Map([...inbox.arriving()].filter(([other]) => other !== file));
      await ensureRoom(context, await queuedSizes(context), others, bytes);
    });
    return use(file, length);
  });
}

/** Rejects with the reason why `bytes` more cannot join the uploads that are arriving or in the queue. */
export async function ensureAccepted(
  context: UploadContext,
  request: FastifyRequest,
  arriving: Sizes,
  bytes: number,
): Promise<void> {
  const { limits, store, visitors } = context;
  if (!visitors.isOwner(request) && !(await store.read(readOpenings)).uploadsOpen)
    throw new HttpError(403, coded('uploadsClosed'));
  const queued = await queuedSizes(context);
  if (new Map([...arriving, ...queued]).size >= limits.waitingUploads)
    throw new HttpError(503, coded('queueFull', { limit: limits.waitingUploads }));
  await ensureRoom(context, queued, arriving, bytes);
}

/** Other uploads count by what has arrived, not by what they announce, since announcing costs a sender nothing. */
async function ensureRoom(
  context: UploadContext,
  queued: Sizes,
  arriving: Sizes,
  bytes: number,
): Promise<void> {
  const totalWith = (sizes: Sizes): number => [...sizes.values()].reduce((sum, size) => sum + size, bytes);
  try {
    await context.ensureSpace(totalWith(new Map([...arriving, ...queued])));
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    // The site is called full only if it would be without them.
    await context.ensureSpace(totalWith(queued));
    throw new HttpError(503, coded('spaceInUse'));
  }
}

async function queuedSizes({ store }: UploadContext): Promise<Sizes> {
  return new Map((await store.read(unfinishedUploads)).map(({ file, bytes }) => [file, bytes]));
}
