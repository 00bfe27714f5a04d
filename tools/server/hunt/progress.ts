// How far each visitor has come is kept in a signed cookie, so a hunt needs no account and no table.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Course, type Mark, Trail } from '../../../schema/api/hunt.ts';
import { pathIn } from '../../manifest/collection.ts';
import type { Catalogued, Lookup } from '../catalogue/catalogue.ts';
import type { Context } from '../context.ts';

/** A hunt with a new title starts afresh. `play` has no secret that would keep its libraries apart. */
function topicOf({ features, library }: Context, { title }: Course): string {
  return `hunt ${features.includes('site') ? '' : library} ${title}`;
}

export function trailOf(context: Context, request: FastifyRequest, course: Course): Trail {
  return new Trail(course, context.visitors.recall<Mark>(request, topicOf(context, course)), Date.now());
}

export function keepMark(
  context: Context,
  reply: FastifyReply,
  course: Course,
  mark: Mark | undefined,
): Trail {
  context.visitors.remember(reply, topicOf(context, course), mark);
  return new Trail(course, mark, Date.now());
}

/** The owner follows a hunt as anyone does, since a child may be at their computer, except in a preview. */
export function reachedBy(context: Context, request: FastifyRequest, isPreview = false): Lookup {
  return {
    hasReached: (course, step) =>
      (isPreview && context.visitors.isOwner(request)) || !trailOf(context, request, course).waitAt(step),
  };
}

export async function stepOf(
  { catalogue, library }: Context,
  { file }: Catalogued,
): Promise<number | undefined> {
  return (await catalogue.collection()).stepOf(pathIn(library, file));
}
