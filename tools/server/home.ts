import type { FastifyInstance } from 'fastify';
import { createApp } from './app.ts';
import { HomeCatalogue } from './catalogue/home-catalogue.ts';
import { homeRoutes } from './catalogue/home-routes.ts';
import type { Context } from './context.ts';
import { ErrorLog } from './error-log/error-log.ts';
import { allowOnlyLoopback } from './http/guards.ts';
import { Visitors } from './http/visitors.ts';
import { LIMITS } from './limits.ts';
import { SqliteStore } from './store/sqlite-store.ts';

/** The app as `play` runs it: one person's library, on their own machine. `asked` is a .puz file to start on. */
export function createHomeApp(library: string, asked?: string): Promise<FastifyInstance> {
  const log = new ErrorLog(library);
  const catalogue = new HomeCatalogue(library, asked);
  const context: Context = {
    library,
    features: ['make'],
    limits: LIMITS,
    log,
    store: new SqliteStore(library, log, { writeAhead: false }),
    catalogue,
    visitors: new Visitors(undefined),
    ensureSpace: async () => {},
  };
  return createApp(context, {
    routes: [homeRoutes],
    setUp(app) {
      allowOnlyLoopback(app);
      app.addHook('onClose', () => catalogue.close());
    },
  });
}
