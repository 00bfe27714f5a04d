import type { FastifyInstance } from 'fastify';
import type { Context } from '../context.ts';
import { numberIn } from '../store/store.ts';
import { areUploadsOpen } from './queries.ts';

/** For a service manager, which restarts what is not healthy, and a load balancer, which avoids what is not ready. */
export function healthRoutes(app: FastifyInstance, { store }: Context): void {
  const unlimited = { config: { rateLimit: false as const } };

  app.get('/api/health', unlimited, async () => ({ ok: true }));

  app.get('/api/ready', unlimited, async () => {
    if (store.cluster) numberIn(store.cluster);
    await store.read(areUploadsOpen);
    return { ok: true };
  });
}
