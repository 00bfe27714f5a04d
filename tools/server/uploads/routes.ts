import type { FastifyInstance } from 'fastify';
import schema from '../../../schema/api/upload-requests.schema.json' with { type: 'json' };
import type { Order, UploadReceipt, UploadTerms } from '../../../schema/api/uploads.ts';
import type { UploadRequests } from '../../../schema/generated/upload-requests.js';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/requests.ts';
import { perMinute } from '../limits.ts';
import { editRoutes } from './edit-routes.ts';
import { Inbox } from './inbox.ts';
import type { UploadContext } from './make-upload.ts';
import { labelOf, orderSchema, readOrder } from './order.ts';
import { enqueue, uploadStatus } from './queries.ts';
import { Queue } from './queue.ts';
import { ensureAccepted, receive } from './receive.ts';
import { Workers } from './workers.ts';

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
  editRoutes(app, context);

  app.get('/api/uploads', async (request): Promise<UploadTerms> => {
    const reason = await ensureAccepted(context, request, inbox.arriving(), 0).catch((error: unknown) => {
      if (error instanceof HttpError) return error.reason;
      throw error;
    });
    return { maxBytes: limits.uploadBytes, refusal: reason?.message, reason: reason ?? undefined };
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
          throw new HttpError(422, coded('emptySource', { file: labelOf(order), source }));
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
      if (!status) throw new HttpError(404, coded('noSuchUpload'));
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
