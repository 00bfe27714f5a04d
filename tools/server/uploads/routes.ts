import type { FastifyInstance, FastifyRequest } from 'fastify';
import schema from '../../../schema/api/upload-requests.schema.json' with { type: 'json' };
import {
  describeTooLarge,
  type Order,
  type UploadReceipt,
  type UploadTerms,
} from '../../../schema/api/uploads.ts';
import type { UploadRequests } from '../../../schema/generated/upload-requests.js';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { perMinute } from '../limits.ts';
import { areUploadsOpen } from '../site/queries.ts';
import { Inbox, type Sizes } from './inbox.ts';
import type { UploadContext } from './make-upload.ts';
import { labelOf, orderSchema, readOrder } from './order.ts';
import { enqueue, unfinishedUploads, uploadStatus } from './queries.ts';
import { Queue } from './queue.ts';
import { Workers } from './workers.ts';

/** An arriving upload asks for disk space this often. A full line cannot overshoot what a site leaves free. */
const SPACE_CHECK_BYTES = 500_000;

/** Making a puzzle in the page, under `play` and `serve` alike. */
export function uploadRoutes(app: FastifyInstance, shared: Context): void {
  const { library, store, limits, visitors } = shared;
  const [inbox, workers] = [new Inbox(library), new Workers(shared)];
  const context: UploadContext = { ...shared, inbox, workers };
  const queue = new Queue(context);
  app.addHook('onReady', async () => queue.start());
  app.addHook('onClose', () => queue.close());

  // The body stays unread, whatever its type, until its request has passed every check.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  const config = perMinute(limits.uploadsPerMinute);

  app.get('/api/uploads', async (request): Promise<UploadTerms> => {
    const refusal = await ensureAccepted(context, request, inbox.arriving(), 0).catch((error: unknown) => {
      if (error instanceof HttpError) return error.message;
      throw error;
    });
    return { maxBytes: limits.uploadBytes, refusal: refusal ?? undefined };
  });

  app.post<{ Querystring: Order }>(
    '/api/uploads',
    { config, schema: { querystring: orderSchema } },
    async (request, reply): Promise<UploadReceipt> => {
      const order = request.query;
      const { source, nameWithoutSource } = factsOf(order.kind);
      await readOrder(order);
      const visitor = visitors.identify(request, reply);
      const ticket = await receive(context, request, (file, bytes) => {
        if (bytes === 0 && (order.file !== undefined || nameWithoutSource === undefined))
          throw new HttpError(422, `${labelOf(order)} is empty. Choose a ${source}.`);
        return store.write((db) => enqueue(db, { file, bytes, order, maker: visitor.id }));
      });
      queue.advance();
      reply.code(202);
      return { ticket };
    },
  );

  app.get<{ Params: UploadRequests['ticketPath'] }>(
    '/api/uploads/:ticket',
    { schema: { params: schema.properties.ticketPath } },
    async ({ params }) => {
      const status = await store.read((db) => uploadStatus(db, params.ticket));
      if (!status)
        throw new HttpError(404, 'The server knows of no such upload. It forgets each after a week.');
      // Nothing else would notice an upload whose file is gone, as after restoring a backup.
      if (status.state === 'waiting' || status.state === 'making') queue.advance();
      return status;
    },
  );

  app.post<{ Querystring: UploadRequests['previewQuery'] }>(
    '/api/previews',
    { config, schema: { querystring: schema.properties.previewQuery } },
    async (request, reply) => {
      const jpeg = await receive(context, request, async (file) => {
        const source = { path: inbox.pathOf(file), label: labelOf(request.query) };
        const preview = await workers.run({ work: 'preview', source });
        await inbox.remove(file);
        return preview;
      });
      return reply.type('image/jpeg').send(jpeg);
    },
  );
}

/** Checks the limits, saves the request's body, and passes it on. Nothing is kept if any of that fails. */
function receive<T>(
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
async function ensureAccepted(
  context: UploadContext,
  request: FastifyRequest,
  arriving: Sizes,
  bytes: number,
): Promise<void> {
  const { limits, store, visitors } = context;
  if (!visitors.isOwner(request) && !(await store.read(areUploadsOpen)))
    throw new HttpError(403, "This site's owner has closed uploads for now.");
  const queued = await queuedSizes(context);
  if (new Map([...arriving, ...queued]).size >= limits.waitingUploads)
    throw new HttpError(
      503,
      `The line is full: ${limits.waitingUploads} uploads are waiting. Try again in a minute.`,
    );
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
    throw new HttpError(503, 'Other uploads are using the space that is left. Try again in a minute.');
  }
}

async function queuedSizes({ store }: UploadContext): Promise<Sizes> {
  return new Map((await store.read(unfinishedUploads)).map(({ file, bytes }) => [file, bytes]));
}
