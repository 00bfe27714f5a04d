import type { FastifyInstance } from 'fastify';
import { ERROR_LOG_NAME } from '../../../schema/api/error-log.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { perMinute } from '../limits.ts';

export function errorRoutes(app: FastifyInstance, { limits, log, visitors }: Context): void {
  app.get('/api/errors', async (request, reply) => {
    visitors.requireOwner(request);
    const text = await log.read();
    return reply
      .type('text/plain; charset=utf-8')
      .header('content-disposition', `attachment; filename="${ERROR_LOG_NAME}"`)
      .send(text);
  });

  app.post(
    '/api/errors',
    { config: perMinute(limits.errorReportsPerMinute), schema: { body: schemaOf('errorReport') } },
    async (request, reply) => {
      const { cause, location, time } = request.body;
      const isOwner = visitors.isOwner(request);
      if (!isOwner && (await log.bytes()) >= limits.logBytesForReports)
        throw new HttpError(507, coded('logIsFull'));
      // The mark keeps a visitor's words from passing for the server's.
      await log.write({ cause, location: isOwner ? location : `a visitor's browser: ${location}` }, time);
      return reply.code(204).send();
    },
  );
}
