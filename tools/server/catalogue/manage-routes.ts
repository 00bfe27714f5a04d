import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { PageAnswer } from '../../../schema/api/responses.ts';
import type { ListingAnswer, ManagedCard } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { HttpError } from '../http/http-error.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { removeFromSite } from '../site/remove-puzzle.ts';
import type { SiteContext } from '../site/site.ts';
import { cardOf } from './routes.ts';
import type { PuzzleRow } from './site-catalogue.ts';

type AtPuzzle = { Params: Requests['puzzlePath'] };

/** What a puzzle's maker, and the owner, may do with it. */
export function manageRoutes(app: FastifyInstance, context: SiteContext): void {
  const { catalogue, store, visitors } = context;
  const params = schemaOf('puzzlePath');

  function manages(request: FastifyRequest, reply: FastifyReply, { maker }: PuzzleRow): boolean {
    const { id, isOwner } = visitors.identify(request, reply);
    return isOwner || id === maker;
  }

  async function managedRow(request: FastifyRequest<AtPuzzle>, reply: FastifyReply): Promise<PuzzleRow> {
    const row = await catalogue.rowOf(request.params.address);
    if (manages(request, reply, row)) return row;
    throw new HttpError(403, "Only this site's owner, or the browser that made this puzzle, may change it.");
  }

  app.get<{ Querystring: Requests['pageQuery'] }>(
    '/api/my-puzzles',
    { schema: { querystring: schemaOf('pageQuery') } },
    async (request, reply): Promise<PageAnswer<ManagedCard>> => {
      const { items, hasMore } = await catalogue.managedBy(visitors.identify(request, reply), request.query);
      return { cards: items.map((item) => ({ ...cardOf(item), listed: item.listed })), hasMore };
    },
  );

  app.get<AtPuzzle>(
    '/api/puzzles/:address/listing',
    { schema: { params } },
    async (request, reply): Promise<ListingAnswer> => {
      const row = await catalogue.rowOf(request.params.address);
      return {
        listed: row.listed === 1,
        mayManage: manages(request, reply, row),
      };
    },
  );

  app.put<AtPuzzle & { Body: Requests['listing'] }>(
    '/api/puzzles/:address/listing',
    { schema: { params, body: schemaOf('listing') } },
    async (request, reply) => {
      const { link } = await managedRow(request, reply);
      const listed = request.body.listed ? 1 : 0;
      await store.write((db) => db.updateTable('puzzles').set({ listed }).where('link', '=', link).execute());
      return reply.code(204).send();
    },
  );

  app.delete<AtPuzzle>('/api/puzzles/:address', { schema: { params } }, async (request, reply) => {
    await removeFromSite(context, await managedRow(request, reply));
    return reply.code(204).send();
  });
}
