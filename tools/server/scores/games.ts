// Who did what: a site keeps how far every game of its collection got, for its owner's eyes only.
import type { FastifyInstance } from 'fastify';
import type { Insertable } from 'kysely';
import { type ClassGames, foldName } from '../../../schema/api/class.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { readClassGames } from '../../commands/scores/results.ts';
import { pathIn } from '../../manifest/collection.ts';
import type { Database, Tables } from '../../store/store.ts';
import type { Catalogued } from '../catalogue/catalogue.ts';
import type { Context } from '../context.ts';
import { HttpError, personName, schemaOf } from '../http/requests.ts';
import { reachedBy } from '../hunt/progress.ts';
import { withReserve } from '../site/disk.ts';
import type { Replays } from './replays.ts';

/** The owner's page asks again and again, so it gets no more than this many of the latest games and scores. */
const MOST_ROWS = 10_000;

export async function isRecorded(
  { catalogue, library }: Context,
  { link, file }: Catalogued,
): Promise<boolean> {
  return Boolean(link && (await catalogue.collection()).placeOf(pathIn(library, file)));
}

export function gameRoutes(app: FastifyInstance, context: Context, replays: Replays): void {
  const { catalogue, library, store, visitors } = context;

  app.post(
    '/api/puzzles/:address/games',
    { ...replays.admission, schema: { params: schemaOf('puzzlePath'), body: schemaOf('playedGame') } },
    async (request, reply) => {
      const { id, gameId, player, game } = request.body;
      const found = await catalogue.find(request.params.address, reachedBy(context, request));
      if (!(await isRecorded(context, found)))
        throw new HttpError(404, "Games are recorded only for the puzzles of the site's collection.");
      if (found.id !== id) throw new HttpError(409, coded('puzzleChanged'));
      await context.ensureSpace(0);
      const result = await replays.run({ goal: 'standing', puzzle: found.puzzle, game });
      if (!result.ok) throw new HttpError(422, coded('notRecorded', { reason: result.reason }));
      const { outcome, progress, checklist, milliseconds } = result;
      await store.write((db) =>
        recordGame(db, {
          ...{ link: found.address, puzzle: id, game: gameId, player: personName(player) },
          ...{ outcome, progress, milliseconds, changed: Date.now() },
          checklist: checklist ? JSON.stringify(checklist) : null,
        }),
      );
      return reply.code(204).send();
    },
  );

  app.get('/api/games', async (request, reply): Promise<ClassGames> => {
    visitors.requireOwner(request);
    reply.header('cache-control', 'no-store');
    return readClassGames(library, (query) => store.read(query), { latest: MOST_ROWS });
  });

  app.delete('/api/games', { schema: { querystring: schemaOf('playerQuery') } }, async (request, reply) => {
    visitors.requireOwner(request);
    await withReserve(library, () => store.write((db) => forgetPlayer(db, request.query.player)));
    return reply.code(204).send();
  });
}

/** A game is sent many times, and in any order. Its row only moves forward. */
async function recordGame(db: Database, row: Insertable<Tables['games']>): Promise<void> {
  await db
    .insertInto('games')
    .values(row)
    .onConflict((conflict) => {
      const update = conflict.columns(['link', 'game']).doUpdateSet(row);
      if (row.outcome === 'solved') return update;
      const ofUnfinished = update.where('games.outcome', '=', 'left');
      return row.outcome === 'left' ? ofUnfinished.where('games.progress', '<=', row.progress) : ofUnfinished;
    })
    .execute();
}

/** Deletes the games and scores of a name, in whatever case and spacing it was typed. */
async function forgetPlayer(db: Database, name: string): Promise<void> {
  for (const table of ['games', 'scores'] as const) {
    for (const { player } of await db.selectFrom(table).select('player').distinct().execute())
      if (foldName(player) === foldName(name))
        await db.deleteFrom(table).where('player', '=', player).execute();
  }
}
