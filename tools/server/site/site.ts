import type { FastifyInstance } from 'fastify';
import { createApp } from '../app.ts';
import { manageRoutes } from '../catalogue/manage-routes.ts';
import { SiteCatalogue } from '../catalogue/site-catalogue.ts';
import { commentRoutes } from '../comments/routes.ts';
import type { Context } from '../context.ts';
import { ErrorLog } from '../error-log/error-log.ts';
import { Visitors } from '../http/visitors.ts';
import { LIMITS, type Limits } from '../limits.ts';
import { Rooms } from '../rooms/rooms.ts';
import { roomRoutes } from '../rooms/routes.ts';
import { Store } from '../store/store.ts';
import { ensureRoom } from './disk-use.ts';
import { moderationRoutes } from './moderation-routes.ts';
import { ownerRoutes } from './routes.ts';

export interface SiteContext extends Context {
  catalogue: SiteCatalogue;
  rooms: Rooms;
}

/** The app as `serve` runs it. A site is nothing without its database, so this fails if that cannot be opened. */
export async function createSiteApp(
  library: string,
  secret: string,
  limits: Limits = LIMITS,
): Promise<FastifyInstance> {
  const log = new ErrorLog(library);
  const store = new Store(library, log, { writeAhead: true });
  await store.write(async () => {});
  const context: Omit<SiteContext, 'rooms'> = {
    library,
    isSite: true,
    limits,
    log,
    store,
    catalogue: new SiteCatalogue(library, store),
    visitors: new Visitors(secret),
    ensureRoom: (bytes) => ensureRoom(context, bytes),
  };
  return createApp({ ...context, rooms: new Rooms(context) }, [
    manageRoutes,
    commentRoutes,
    moderationRoutes,
    ownerRoutes,
    roomRoutes,
  ]);
}
