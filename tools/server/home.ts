import type { FastifyInstance } from 'fastify';
import { coded } from '../../schema/messages/coded.ts';
import { remove, restore } from '../commands/remove/remove.ts';
import { SqliteStore } from '../store/sqlite-store.ts';
import { createApp } from './app.ts';
import { mayChange } from './catalogue/catalogue.ts';
import { HomeCatalogue } from './catalogue/home-catalogue.ts';
import type { Context } from './context.ts';
import { ErrorLog } from './error-log.ts';
import { allowOnlyLoopback } from './http/guards.ts';
import { HttpError, schemaOf } from './http/requests.ts';
import { Visitors } from './http/visitors.ts';
import { LIMITS } from './limits.ts';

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

/** Under `play`, deleting a puzzle is `remove`, which can be undone. */
function homeRoutes(app: FastifyInstance, { catalogue, library, visitors }: Context): void {
  /** By address, which need not be a file's name. */
  const removedFiles = new Map<string, string>();
  app.delete(
    '/api/puzzles/:address',
    { schema: { params: schemaOf('puzzlePath') } },
    async (request, reply) => {
      const own = await catalogue.find(request.params.address);
      if (!mayChange(visitors.identify(request, reply), own)) throw new HttpError(403, coded('sampleStays'));
      await remove([own.file]);
      removedFiles.set(request.params.address, own.file);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/puzzles/:address/restore',
    { schema: { params: schemaOf('puzzlePath') } },
    async ({ params }, reply) => {
      await restore([removedFiles.get(params.address) ?? params.address], { out: library });
      return reply.code(204).send();
    },
  );
}
