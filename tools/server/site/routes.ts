import type { FastifyInstance } from 'fastify';
import type { SiteAnswer } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { schemaOf } from '../http/request-schemas.ts';
import { usedBytes } from './disk-use.ts';
import { areUploadsOpen, setUploadsOpen } from './queries.ts';
import type { SiteContext } from './site.ts';

export function ownerRoutes(app: FastifyInstance, { limits, store, visitors }: SiteContext): void {
  app.get('/api/site', async (request): Promise<SiteAnswer> => {
    const uploadsOpen = await areUploadsOpen(store);
    if (!visitors.isOwner(request)) return { uploadsOpen };
    const usage = { bytes: await usedBytes(store), limit: limits.siteBytes };
    return { uploadsOpen, usage, loss: store.takeLoss() };
  });

  app.put<{ Body: Requests['settings'] }>(
    '/api/site',
    { schema: { body: schemaOf('settings') } },
    async (request, reply) => {
      visitors.requireOwner(request);
      await setUploadsOpen(store, request.body.uploadsOpen);
      return reply.code(204).send();
    },
  );

  app.post<{ Body: Requests['signIn'] }>(
    '/api/owner',
    { schema: { body: schemaOf('signIn') } },
    async (request, reply) => {
      visitors.signIn(request.body.secret, reply);
      return reply.code(204).send();
    },
  );

  app.delete('/api/owner', async (_request, reply) => {
    visitors.signOut(reply);
    return reply.code(204).send();
  });
}
