import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import { createApp } from '../app.ts';
import { manageRoutes } from '../catalogue/manage-routes.ts';
import { SiteCatalogue } from '../catalogue/site-catalogue.ts';
import { commentRoutes } from '../comments/routes.ts';
import type { Context } from '../context.ts';
import { ErrorLog } from '../error-log/error-log.ts';
import { limitRates } from '../http/guards.ts';
import { Visitors } from '../http/visitors.ts';
import { LIMITS, type Limits } from '../limits.ts';
import { linkPageRoute } from '../pages/routes.ts';
import { Rooms } from '../rooms/rooms.ts';
import { roomRoutes } from '../rooms/routes.ts';
import { Store } from '../store/store.ts';
import { withReserve } from './disk-reserve.ts';
import { ensureSpace } from './disk-space.ts';
import { ownerRoutes } from './routes.ts';

/** The app as `serve` runs it. A site needs its database, so this fails if that cannot be opened. */
export async function createSiteApp(
  library: string,
  secret: string,
  limits: Limits = LIMITS,
): Promise<FastifyInstance> {
  const log = new ErrorLog(library);
  const store = new Store(library, log, { writeAhead: true });
  await withReserve(library, () => store.write(async () => {}));
  const context: Context<SiteCatalogue> = {
    library,
    features: ['make', 'site', 'rooms'],
    limits,
    log,
    store,
    catalogue: new SiteCatalogue(library, store),
    visitors: new Visitors(secret),
    ensureSpace: (bytes) => ensureSpace(context, bytes),
  };
  const rooms = new Rooms(context);
  return createApp(context, {
    // Only a proxy on this machine is believed about a visitor's address and protocol.
    trustProxy: 'loopback',
    async setUp(app) {
      await limitRates(app, limits.requestsPerMinute);
      await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
    },
    routes: [
      (app) => manageRoutes(app, context, (link) => rooms.endAll(link)),
      (app) => roomRoutes(app, context, rooms),
      commentRoutes,
      linkPageRoute,
      ownerRoutes,
    ],
  });
}
