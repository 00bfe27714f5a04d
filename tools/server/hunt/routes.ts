import type { FastifyInstance } from 'fastify';
import { answerDigest } from '../../../schema/api/collection.ts';
import type { Course, HuntProgress, Step, Trail } from '../../../schema/api/hunt.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { sha256 } from '../../system/sha256.ts';
import { findOrToday } from '../catalogue/calendar.ts';
import type { Catalogued, Lookup } from '../catalogue/catalogue.ts';
import type { Context } from '../context.ts';
import { HttpError, schemaOf } from '../http/requests.ts';
import { perMinute } from '../limits.ts';
import type { Replays } from '../scores/replays.ts';
import { keepMark, stepOf, trailOf } from './progress.ts';

/** For a route that gives nothing of the step away, or that checks for itself. */
const ANY_STEP: Lookup = { lately: true, hasReached: () => true };

/** The library's hunt. It is named by the address of any of its steps, so an unlisted one stays unlisted. */
export function huntRoutes(app: FastifyInstance, context: Context, replays: Replays): void {
  const { catalogue, limits, visitors } = context;
  const params = schemaOf('puzzlePath');

  async function findHunt(address: string): Promise<{ course: Course; step: number; found: Catalogued }> {
    const found = await findOrToday(catalogue, address, ANY_STEP);
    const [{ course }, step] = [await catalogue.collection(), await stepOf(context, found)];
    if (!course || step === undefined) throw new HttpError(404, coded('noHunt'));
    return { course, step, found };
  }

  /** A course knows its steps by their paths, and a visitor by their addresses. */
  function withAddresses<S extends Step>(steps: readonly S[]): Promise<S[]> {
    return Promise.all(
      steps.map(async (step) => ({ ...step, address: await catalogue.addressOf(step.address) })),
    );
  }

  async function progressOn(trail: Trail): Promise<HuntProgress> {
    const progress = await trail.progress(async (path) =>
      catalogue.find(await catalogue.addressOf(path), ANY_STEP),
    );
    return { ...progress, steps: await withAddresses(progress.steps) };
  }

  app.get('/api/hunts/:address', { schema: { params } }, async (request) => {
    const { course } = await findHunt(request.params.address);
    return progressOn(trailOf(context, request, course));
  });

  app.delete('/api/hunts/:address', { schema: { params } }, async (request, reply) => {
    const { course } = await findHunt(request.params.address);
    return progressOn(keepMark(context, reply, course, undefined));
  });

  app.post(
    '/api/hunts/:address/solution',
    { ...replays.admission, schema: { params, body: schemaOf('solution') } },
    async (request, reply) => {
      const { course, step, found } = await findHunt(request.params.address);
      const trail = trailOf(context, request, course);
      if (trail.waitAt(step)) throw new HttpError(403, coded('stepShut'));
      if (step < trail.solved) return progressOn(trail);
      const result = await replays.run({ goal: 'solution', puzzle: found.puzzle, game: request.body.game });
      if (!result.ok) throw new HttpError(422, coded('notSolution', { reason: result.reason }));
      return progressOn(keepMark(context, reply, course, trail.afterSolving(step)));
    },
  );

  app.post(
    '/api/hunts/:address/answer',
    { schema: { params, body: schemaOf('huntAnswer') }, config: perMinute(limits.scoresPerMinute) },
    async (request, reply) => {
      const { course } = await findHunt(request.params.address);
      const mark = trailOf(context, request, course).afterAnswer(answerDigest(request.body.answer, sha256));
      return progressOn(keepMark(context, reply, course, mark));
    },
  );

  app.get('/api/hunts/:address/course', { schema: { params } }, async (request): Promise<Course> => {
    visitors.requireOwner(request);
    const { course } = await findHunt(request.params.address);
    return { ...course, steps: await withAddresses(course.steps) };
  });
}
