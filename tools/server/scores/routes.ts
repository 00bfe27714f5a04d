import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { LeaderboardAnswer, PlacingAnswer } from '../../../schema/api/responses.ts';
import { validatePuzzle } from '../../../schema/generated/puzzle.js';
import type { Requests } from '../../../schema/generated/requests.js';
import { KINDS, loadRules } from '../../../schema/kinds/kinds.ts';
import { checkPuzzle } from '../../../schema/puz/check.ts';
import { isError } from '../../../schema/puz/diagnostic.ts';
import type { Kind, Puzzle } from '../../../schema/puz/puzzle.ts';
import { readAsset } from '../../system/read-asset.ts';
import type { Context } from '../context.ts';
import { HttpError } from '../http/http-error.ts';
import { personName } from '../http/plain-text.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { perMinute } from '../limits.ts';
import { Judges } from './judges.ts';
import { type Board, boardOf, recordScore, topScores } from './queries.ts';

interface Leaderboard {
  board: Board;
  kind: Kind;
  division: string;
}

export function scoreRoutes(app: FastifyInstance, context: Context): void {
  const { catalogue, limits, store, visitors } = context;
  const judges = new Judges(limits);
  const sizes = new Map<Kind, number>();
  const submitting = { bodyLimit: limits.gameBytes, config: perMinute(limits.scoresPerMinute) };

  async function readLeaderboard(
    request: FastifyRequest,
    { board, kind, division }: Leaderboard,
  ): Promise<LeaderboardAnswer> {
    const size = sizes.get(kind) ?? (await loadRules(kind, readAsset)).leaderboardSize;
    sizes.set(kind, size);
    const leaderboard = await store.read((db) => topScores(db, board, division, size));
    return { leaderboard, loss: visitors.isOwner(request) ? store.takeLoss() : undefined };
  }

  async function submit(
    request: FastifyRequest<{ Body: { player: string; game: unknown } }>,
    board: Board,
    puzzle: Puzzle,
  ): Promise<PlacingAnswer> {
    await context.ensureSpace(0);
    const ruling = await judges.judge({ puzzle, game: request.body.game });
    if (!ruling.ok) throw new HttpError(422, `The score is not recorded: ${ruling.reason}.`, 'leaderboard');
    const player = personName(request.body.player);
    const entryId = await store.write((db) => recordScore(db, board, { ...ruling, player }));
    return {
      ...(await readLeaderboard(request, { board, kind: puzzle.kind, division: ruling.division })),
      entryId,
    };
  }

  app.get<{ Params: Requests['puzzlePath']; Querystring: Requests['leaderboardQuery'] }>(
    '/api/puzzles/:address/scores',
    { schema: { params: schemaOf('puzzlePath'), querystring: schemaOf('leaderboardQuery') } },
    async (request) => {
      const found = await catalogue.find(request.params.address);
      const { division } = request.query;
      return readLeaderboard(request, { board: boardOf(found), kind: found.puzzle.kind, division });
    },
  );

  app.post<{ Params: Requests['puzzlePath']; Body: Requests['score'] }>(
    '/api/puzzles/:address/scores',
    { ...submitting, schema: { params: schemaOf('puzzlePath'), body: schemaOf('score') } },
    async (request) => {
      const found = await catalogue.find(request.params.address);
      if ((request.body.id ?? found.id) !== found.id)
        throw new HttpError(
          409,
          'The score is not recorded: the puzzle was changed during the game.',
          'leaderboard',
        );
      return submit(request, boardOf(found), found.puzzle);
    },
  );

  app.get<{ Params: Requests['diskPuzzlePath']; Querystring: Requests['leaderboardQuery'] }>(
    '/api/disk-puzzles/:id/scores',
    { schema: { params: schemaOf('diskPuzzlePath'), querystring: schemaOf('leaderboardQuery') } },
    async (request) => {
      const kind = KINDS.find((known) => known === request.query.kind);
      if (!kind) throw new HttpError(400, `The request is refused: kind must be one of ${KINDS.join(', ')}.`);
      return readLeaderboard(request, {
        board: boardOf({ id: catalogue.diskPuzzleId(request.params.id) }),
        kind,
        division: request.query.division,
      });
    },
  );

  app.post<{ Params: Requests['diskPuzzlePath']; Body: Requests['diskScore'] }>(
    '/api/disk-puzzles/:id/scores',
    { ...submitting, schema: { params: schemaOf('diskPuzzlePath'), body: schemaOf('diskScore') } },
    async (request) => {
      const puzzle: unknown = request.body.puzzle;
      if (!validatePuzzle(puzzle) || checkPuzzle(puzzle).some(isError))
        throw new HttpError(400, 'The request is refused: body/puzzle is not a valid puzzle.');
      return submit(request, boardOf({ id: catalogue.diskPuzzleId(request.params.id) }), puzzle);
    },
  );
}
