import type { FastifyInstance } from 'fastify';
import { createApp } from '../app.ts';
import type { Context } from '../context.ts';
import { ErrorLog } from '../error-log.ts';
import { LIMITS, type Limits } from '../limits.ts';
import { Rooms } from '../rooms/rooms.ts';
import { roomRoutes } from '../rooms/routes.ts';
import { Store } from '../store/store.ts';
import { Visitors } from '../visitors.ts';
import { commentRoutes } from './comment-routes.ts';
import { ensureRoom } from './disk-use.ts';
import { manageRoutes } from './manage-routes.ts';
import { moderationRoutes } from './moderation-routes.ts';
import { ownerRoutes } from './owner-routes.ts';
import { SiteCatalogue } from './site-catalogue.ts';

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
