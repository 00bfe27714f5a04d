import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import type { Failure } from '../../../schema/api/responses.ts';
import { CodedError } from '../../../schema/errors.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { PuzzleFileError } from '../../library/open.ts';
import { STORE_LOCATION } from '../../store/sqlite-store.ts';
import { OutageError, StoreError } from '../../store/store.ts';
import { isDiskFull } from '../../system/system-error.ts';
import type { Context } from '../context.ts';
import { HttpError, refusalFor, tooLarge } from './requests.ts';

const RETRY_SECONDS = 5;

/** Turns whatever a route throws into a `Failure`. Only the server's own faults are logged here. */
export function answerFailures(app: FastifyInstance, { log, visitors }: Context): void {
  app.setNotFoundHandler(() => {
    throw new HttpError(404, coded('nothingHere'));
  });

  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    const answer = (status: number, failure: Failure): unknown =>
      reply.code(status).header('cache-control', 'no-store').type('application/json').send(failure);
    const refused = refusalOf(error, request);
    if (refused) return answer(refused.statusCode, { ...refused.reason, location: refused.location });
    if (error instanceof OutageError) {
      reply.header('retry-after', RETRY_SECONDS);
      return answer(503, { ...coded('outage'), location: 'database', logged: true });
    }

    const isStore = error instanceof StoreError;
    const cause = reasonOf(error);
    // The route's pattern, because the address itself may hold a puzzle's link.
    const location = isStore ? STORE_LOCATION : `${request.method} ${request.routeOptions.url}`;
    const logged = await log.append({ cause, location });
    if (isDiskFull(error)) return answer(507, { ...coded('diskFull'), location, logged });
    const fault = visitors.isOwner(request) ? { message: cause } : coded('serverFault');
    return answer(isStore ? 503 : 500, { ...fault, location, logged });
  });
}

function refusalOf(error: FastifyError, request: FastifyRequest): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof PuzzleFileError) return refusalFor(error);
  if (error instanceof CodedError) return new HttpError(422, error.reason);
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') return tooLarge(request.routeOptions.bodyLimit);
  return error.statusCode && error.statusCode < 500
    ? new HttpError(error.statusCode, coded('badRequest', { reason: error.message }))
    : undefined;
}
