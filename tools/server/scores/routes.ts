import type { FastifyInstance, FastifyRequest } from 'fastify';
import type {
  LeaderboardAnswer,
  LeaderboardsAnswer,
  PlacingAnswer,
  Problem,
} from '../../../schema/api/responses.ts';
import { isError } from '../../../schema/diagnostic.ts';
import { validatePuzzle } from '../../../schema/generated/puzzle.js';
import { KINDS, loadRules } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { checkPuzzle } from '../../../schema/puz/check.ts';
import { type Kind, type Puzzle, titleOf } from '../../../schema/puz/puzzle.ts';

import { readAsset } from '../../system/read-asset.ts';
import type { Catalogue, Catalogued } from '../catalogue/catalogue.ts';
import type { Context } from '../context.ts';
import { HttpError, personName, schemaOf } from '../http/requests.ts';

import { allTopScores, type Board, boardOf, recordScore, topScores } from './queries.ts';
import type { Replays } from './replays.ts';

export function scoreRoutes(app: FastifyInstance, context: Context, replays: Replays): void {
  const { catalogue, store, visitors } = context;

  const sizes = new Map<Kind, number>();
  const diskBoard = (id: string): Board => boardOf({ id: catalogue.diskPuzzleId(id) });

  async function sizeOf(kind: Kind): Promise<number> {
    const size = sizes.get(kind) ?? (await loadRules(kind, readAsset)).leaderboardSize;
    sizes.set(kind, size);
    return size;
  }

  function lossFor(request: FastifyRequest): Problem | undefined {
    return visitors.isOwner(request) ? store.takeLoss() : undefined;
  }

  async function readTop(
    request: FastifyRequest,
    board: Board,
    kind: Kind,
    division: string,
  ): Promise<LeaderboardAnswer> {
    const size = await sizeOf(kind);
    const leaderboard = await store.read((db) => topScores(db, board, division, size));
    return { leaderboard, loss: lossFor(request) };
  }

  async function readAll(request: FastifyRequest, board: Board, kind: Kind): Promise<LeaderboardsAnswer> {
    const size = await sizeOf(kind);
    const leaderboards = await store.read((db) => allTopScores(db, board, size));
    return { leaderboards, loss: lossFor(request) };
  }

  async function submit(
    request: FastifyRequest<{ Body: { player: string; game: unknown } }>,
    board: Board,
    puzzle: Puzzle,
  ): Promise<PlacingAnswer> {
    await context.ensureSpace(0);
    const result = await replays.run({ goal: 'score', puzzle, game: request.body.game });
    if (!result.ok) throw new HttpError(422, coded('notRecorded', { reason: result.reason }), 'leaderboard');
    const player = personName(request.body.player);
    const entryId = await store.write((db) =>
      recordScore(db, board, { ...result, player, title: titleOf(puzzle) }),
    );
    return { ...(await readTop(request, board, puzzle.kind, result.division)), entryId };
  }

  app.get(
    '/api/puzzles/:address/scores',
    { schema: { params: schemaOf('puzzlePath'), querystring: schemaOf('leaderboardQuery') } },
    async (request) => {
      const found = await catalogue.find(request.params.address, { lately: true });
      return readTop(request, boardOf(found), found.puzzle.kind, request.query.division);
    },
  );

  app.get(
    '/api/puzzles/:address/leaderboards',
    { schema: { params: schemaOf('puzzlePath') } },
    async (request) => {
      const found = await catalogue.find(request.params.address, { lately: true });
      return readAll(request, boardOf(found), found.puzzle.kind);
    },
  );

  app.post(
    '/api/puzzles/:address/scores',
    { ...replays.admission, schema: { params: schemaOf('puzzlePath'), body: schemaOf('score') } },
    async (request) => {
      const found = await findPlayed(catalogue, request.params.address, request.body.id);
      return submit(request, boardOf(found), found.puzzle);
    },
  );

  app.get(
    '/api/disk-puzzles/:id/scores',
    { schema: { params: schemaOf('diskPuzzlePath'), querystring: schemaOf('leaderboardQuery') } },
    (request) =>
      readTop(request, diskBoard(request.params.id), kindNamed(request.query.kind), request.query.division),
  );

  app.get(
    '/api/disk-puzzles/:id/leaderboards',
    { schema: { params: schemaOf('diskPuzzlePath'), querystring: schemaOf('kindQuery') } },
    (request) => readAll(request, diskBoard(request.params.id), kindNamed(request.query.kind)),
  );

  app.post(
    '/api/disk-puzzles/:id/scores',
    { ...replays.admission, schema: { params: schemaOf('diskPuzzlePath'), body: schemaOf('diskScore') } },
    async (request) => {
      const puzzle: unknown = request.body.puzzle;
      if (!validatePuzzle(puzzle) || checkPuzzle(puzzle).some(isError))
        throw new HttpError(400, 'The request is refused: body/puzzle is not a valid puzzle.');
      return submit(request, diskBoard(request.params.id), puzzle);
    },
  );
}

/** The puzzle that a game was played on. Under `play`, its identity finds one that has been renamed since. */
async function findPlayed(
  catalogue: Catalogue,
  address: string,
  id: string | undefined,
): Promise<Catalogued> {
  if (id === undefined) return catalogue.find(address);
  for (const name of [address, id]) {
    const found = await catalogue.find(name).catch(() => undefined);
    if (found?.id === id) return found;
  }
  // If nothing is at the address, this says why.
  const found = await catalogue.find(address);
  if (found.id !== id) throw new HttpError(409, coded('puzzleChanged'), 'leaderboard');
  return found;
}

function kindNamed(name: string | undefined): Kind {
  const kind = KINDS.find((known) => known === name);
  if (!kind) throw new HttpError(400, `The request is refused: kind must be one of ${KINDS.join(', ')}.`);
  return kind;
}
