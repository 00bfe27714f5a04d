import Fastify, { type FastifyInstance } from 'fastify';
import { downloadRoutes } from './catalogue/download-routes.ts';
import { imageRoutes } from './catalogue/image-routes.ts';
import { puzzleRoutes } from './catalogue/routes.ts';
import type { Context } from './context.ts';
import { errorRoutes } from './error-log/routes.ts';
import { answerFailures } from './http/failures.ts';
import { guard } from './http/guards.ts';
import { servePlayer } from './http/player-files.ts';
import { validateStrictly } from './http/request-schemas.ts';
import { scoreRoutes } from './scores/routes.ts';
import { uploadRoutes } from './uploads/routes.ts';

/** Adds a group of routes. It runs in a Fastify scope of its own. */
type Routes<C extends Context = Context> = (app: FastifyInstance, context: C) => void | Promise<void>;

/** What `play` and `serve` both answer. */
const SHARED_ROUTES: Routes[] = [
  servePlayer,
  puzzleRoutes,
  imageRoutes,
  scoreRoutes,
  errorRoutes,
  downloadRoutes,
  uploadRoutes,
];

export async function createApp<C extends Context>(
  context: C,
  moreRoutes: Routes<C>[] = [],
): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: context.limits.bodyBytes,
    // Only a proxy on this machine is believed about a visitor's address and protocol.
    trustProxy: context.isSite && 'loopback',
    requestTimeout: 10 * 60_000,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 2000 },
  });
  // Close hooks run last to first, so the store outlives every route's own.
  app.addHook('onClose', () => context.store.close());
  validateStrictly(app);
  answerFailures(app, context);
  await guard(app, context);
  if (context.isSite)
    await app.register((await import('@fastify/compress')).default, {
      encodings: ['gzip'],
      globalDecompression: false,
    });
  for (const routes of [...SHARED_ROUTES, ...moreRoutes])
    await app.register(async (scope) => routes(scope, context));
  return app;
}
