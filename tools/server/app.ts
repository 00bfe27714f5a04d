import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance } from 'fastify';
import { downloadRoutes } from './catalogue/downloads.ts';
import { imageRoutes } from './catalogue/images.ts';
import { puzzleRoutes } from './catalogue/routes.ts';
import type { Context } from './context.ts';
import { errorRoutes } from './error-log.ts';
import { answerFailures } from './http/failures.ts';
import { guard, WebSocketOnlyMessage } from './http/guards.ts';
import { validateStrictly } from './http/requests.ts';
import type { TrustProxy } from './http/visitors.ts';

import { huntRoutes } from './hunt/routes.ts';
import { pageRoutes } from './pages/routes.ts';

import { playerRoutes } from './player-routes.ts';
import { createReplays, type Replays } from './scores/replays.ts';
import { scoreRoutes } from './scores/routes.ts';
import { uploadRoutes } from './uploads/routes.ts';

/** Adds a group of routes. It runs in a Fastify scope of its own. */
type Routes<C extends Context = Context> = (
  app: FastifyInstance,
  context: C,
  replays: Replays,
) => void | Promise<void>;

/** What `play` and `serve` each add to the app. */
interface Additions<C extends Context> {
  trustProxy?: TrustProxy;
  /** Adds the hooks and plugins that apply to every route. */
  setUp(app: FastifyInstance): void | Promise<void>;
  routes?: Routes<C>[];
}

/** What `play` and `serve` both answer. */
const SHARED_ROUTES: Routes[] = [
  playerRoutes,
  pageRoutes,
  puzzleRoutes,
  imageRoutes,
  scoreRoutes,
  huntRoutes,
  errorRoutes,
  downloadRoutes,
  uploadRoutes,
];

export async function createApp<C extends Context>(
  context: C,
  { trustProxy, setUp, routes: moreRoutes = [] }: Additions<C>,
): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: context.limits.bodyBytes,
    http: { IncomingMessage: WebSocketOnlyMessage },
    trustProxy,
    requestTimeout: 10 * 60_000,
    forceCloseConnections: true,
    routerOptions: { maxParamLength: 2000 },
  });
  // Close hooks run last to first, so the store outlives every route's own.
  app.addHook('onClose', () => context.store.close());
  validateStrictly(app);
  answerFailures(app, context);
  await app.register(cookie);
  guard(app);
  await setUp(app);
  const replays = createReplays(app, context.limits);
  for (const routes of [...SHARED_ROUTES, ...moreRoutes])
    await app.register(async (scope) => routes(scope, context, replays));
  return app;
}
