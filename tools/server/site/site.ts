import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import { NO_COLLECTION, readCollection } from '../../manifest/collection.ts';
import type { Address } from '../../store/postgres/address.ts';
import { checkNotMoved } from '../../store/postgres/tie.ts';
import { SqliteStore } from '../../store/sqlite-store.ts';
import type { Store } from '../../store/store.ts';
import { createApp } from '../app.ts';
import { manageRoutes } from '../catalogue/manage-routes.ts';
import { SiteCatalogue } from '../catalogue/site-catalogue.ts';
import type { Context } from '../context.ts';
import { ErrorLog } from '../error-log.ts';
import { limitRates } from '../http/guards.ts';
import { type TrustProxy, trustProxies, Visitors } from '../http/visitors.ts';
import { CLUSTER_LIMITS, LIMITS, type Limits } from '../limits.ts';
import { linkPageRoutes } from '../pages/routes.ts';
import { Rooms } from '../rooms/rooms.ts';
import { roomRoutes } from '../rooms/routes.ts';
import { gameRoutes } from '../scores/games.ts';
import { commentRoutes } from './comments.ts';
import { ensureSpace, withReserve } from './disk.ts';
import { healthRoutes, ownerRoutes } from './routes.ts';
import { settleOpenings } from './settings.ts';

export interface SiteOptions {
  /** Without one, the site keeps its data in the library's SQLite file. */
  database?: Address;
  trustProxy?: TrustProxy;
  limits?: Limits;
}

/** The app as `serve` runs it. A site needs its database, so this fails if that cannot be opened. */
export async function createSiteApp(
  library: string,
  secret: string,
  { database, trustProxy = trustProxies(), limits = database ? CLUSTER_LIMITS : LIMITS }: SiteOptions = {},
): Promise<FastifyInstance> {
  const log = new ErrorLog(library);
  const store = await openStore(library, log, database, limits);
  const catalogue = new SiteCatalogue(library, store);
  // Only a collection has files that can be too damaged to read.
  const hasCollection = (await readCollection(library).catch(() => undefined)) !== NO_COLLECTION;
  await withReserve(library, async () => {
    await store.write((db) => settleOpenings(db, hasCollection));
    await catalogue.start();
  }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const context: Context<SiteCatalogue> = {
    library,
    features: ['make', 'site', 'rooms'],
    limits,
    log,
    store,
    catalogue,
    visitors: new Visitors(secret),
    ensureSpace: (bytes) => ensureSpace(context, bytes),
  };
  const rooms = new Rooms(context, await store.cluster?.openChannel());
  return createApp(context, {
    trustProxy,
    async setUp(app) {
      await limitRates(app, limits.requestsPerMinute);
      await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
    },
    routes: [
      (app) => manageRoutes(app, context, (link) => rooms.endAll(link)),
      (app) => roomRoutes(app, context, rooms, trustProxy),
      commentRoutes,
      gameRoutes,
      linkPageRoutes,
      ownerRoutes,
      healthRoutes,
    ],
  });
}

async function openStore(
  library: string,
  log: ErrorLog,
  database: Address | undefined,
  limits: Limits,
): Promise<Store> {
  if (!database) {
    checkNotMoved(library);
    return new SqliteStore(library, log, { writeAhead: true });
  }
  const { PostgresStore } = await import('../../store/postgres/postgres-store.ts');
  return PostgresStore.open(library, database, log, limits.silentServerSeconds);
}
