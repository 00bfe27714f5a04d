import type { FastifyInstance } from 'fastify';
import { coded } from '../../../schema/messages/coded.ts';
import { remove } from '../../commands/remove/remove.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { schemaOf } from '../http/request-schemas.ts';

/** Under `play`, deleting a puzzle is `remove`, which can be undone. */
export function homeRoutes(app: FastifyInstance, { catalogue, visitors }: Context): void {
  app.delete(
    '/api/puzzles/:address',
    { schema: { params: schemaOf('puzzlePath') } },
    async (request, reply) => {
      const own = await catalogue.findOwn(request.params.address, visitors.identify(request, reply));
      if (!own) throw new HttpError(403, coded('sampleStays'));
      await remove([own.file]);
      return reply.code(204).send();
    },
  );
}
