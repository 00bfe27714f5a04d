import { join } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { PageAnswer } from '../../../schema/api/responses.ts';
import type { Listing, ListingAnswer, ManagedCard } from '../../../schema/api/site.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { coded } from '../../../schema/messages/coded.ts';
import { remove } from '../../commands/remove/remove.ts';
import { Library } from '../../library/library.ts';
import { isBuiltFile } from '../../manifest/lock-file.ts';
import type { Context } from '../context.ts';
import { HttpError, schemaOf } from '../http/requests.ts';
import type { Visitor } from '../http/visitors.ts';
import { withReserve } from '../site/disk.ts';
import { mayChange } from './catalogue.ts';
import { deletePuzzle, type PuzzleRow, setListed } from './queries.ts';
import { cardOf } from './routes.ts';
import type { SiteCatalogue } from './site-catalogue.ts';

type AtPuzzle = { Params: Requests['puzzlePath'] };

/** What a puzzle's maker, and the owner, may do with it. */
export function manageRoutes(
  app: FastifyInstance,
  context: Context<SiteCatalogue>,
  onDeleted: (link: string) => void,
): void {
  const { catalogue, library, store, visitors } = context;
  const params = schemaOf('puzzlePath');

  async function managedRow(request: FastifyRequest<AtPuzzle>, reply: FastifyReply): Promise<PuzzleRow> {
    const row = await catalogue.rowOf(request.params.address);
    if (mayChange(visitors.identify(request, reply), row)) return row;
    throw new HttpError(403, coded('notYoursToManage'));
  }

  app.get(
    '/api/my-puzzles',
    { schema: { querystring: schemaOf('pageQuery') } },
    async (request, reply): Promise<PageAnswer<ManagedCard>> => {
      const visitor = visitors.identify(request, reply);
      const { items, hasMore } = await withReserve(library, () =>
        catalogue.managedBy(visitor, request.query),
      );
      return {
        cards: items.map((item) => ({
          ...cardOf(item),
          ...(item.door && { ...item.door, thumbnailUrl: undefined }),
          ...listingOf(visitor, item.row),
        })),
        hasMore,
      };
    },
  );

  app.get(
    '/api/puzzles/:address/listing',
    { schema: { params } },
    async (request, reply): Promise<ListingAnswer> => {
      const row = await catalogue.rowOf(request.params.address);
      const visitor = visitors.identify(request, reply);
      return { ...listingOf(visitor, row), mayManage: mayChange(visitor, row) };
    },
  );

  app.put(
    '/api/puzzles/:address/listing',
    { schema: { params, body: schemaOf('listing') } },
    async (request, reply) => {
      const row = await managedRow(request, reply);
      const isSet = await withReserve(library, async () => {
        const isAllowed = await store.write((db) =>
          setListed(db, row.link, request.body.listed, visitors.isOwner(request)),
        );
        await catalogue.noteChange(row);
        return isAllowed;
      });
      if (!isSet) throw new HttpError(403, coded('unlisted'));
      return reply.code(204).send();
    },
  );

  app.delete('/api/puzzles/:address', { schema: { params } }, async (request, reply) => {
    const { file, link } = await managedRow(request, reply);
    // The files go first: a row without its file shows nowhere, but a file without its row would come back.
    await withReserve(library, async () => {
      // Unless it leaves the manifest too, the next build brings it back.
      if (isBuiltFile(library, file)) await remove([join(library, file)]);
      else await new Library(library).transact((transaction) => transaction.remove(file));
      await store.write((db) => deletePuzzle(db, link));
      await catalogue.noteChange({ link, file });
    });
    onDeleted(link);
    return reply.code(204).send();
  });
}

function listingOf(visitor: Visitor, row: PuzzleRow): Listing {
  const mayList = visitor.isOwner || (mayChange(visitor, row) && row.unlisted_by_owner === 0);
  return { listed: row.listed === 1, mayList };
}
