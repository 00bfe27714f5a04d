import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import pLimit from 'p-limit';
import { coded } from '../../../schema/messages/coded.ts';
import { MAX_PUZ_BYTES } from '../../../schema/puz/read.ts';
import { packagePath } from '../../package-path.ts';
import { collectGarbage } from '../../system/collect-garbage.ts';
import { HttpError, readBody, tooLarge } from '../http/requests.ts';
import { type Limits, perMinute } from '../limits.ts';
import { type WorkerFailure, WorkerPool } from '../workers/pool.ts';
import type { Goal, ReplayResult, ReplayTask } from './replay.worker.ts';

/** More than one, so that a short game need not wait for a long one. */
const REPLAY_THREADS = 3;

/** Replays the games that players send, on threads of its own. */
export interface Replays {
  /** The options of a route that takes a game. */
  admission: Pick<RouteShorthandOptions, 'config'> & ReturnType<typeof admitGames>;
  run<G extends Goal>(task: ReplayTask<G>): Promise<ReplayResult<G>>;
}

export function createReplays(app: FastifyInstance, limits: Limits): Replays {
  const pool = new WorkerPool<ReplayTask, ReplayResult>({
    filename: packagePath('dist/replay.worker.cjs'),
    runtime: 'worker_threads',
    size: REPLAY_THREADS,
    timeLimitMs: limits.replaySeconds * 1000,
  });
  app.addHook('onClose', () => pool.close());
  return {
    admission: { ...admitGames(limits, REPLAY_THREADS), config: perMinute(limits.scoresPerMinute) },
    run: <G extends Goal>(task: ReplayTask<G>) =>
      pool.run(task).catch((failure: WorkerFailure) => {
        if (failure.reason !== 'stalled') throw failure;
        return { ok: false, reason: `it takes more than ${limits.replaySeconds} seconds to replay` };
      }) as Promise<ReplayResult<G>>,
  };
}

/** Parsed, a game takes several times its length. Those longer than this are parsed one at a time. */
const LONG_GAME_BYTES = 1_000_000;

/** Each takes some 60 bytes once parsed, however short its text. The longest real game has far fewer. */
const MOST_OBJECTS = 1_000_000;

/** Of a puzzle that comes with its game. Its check lists every fault, which for a whole body would take gigabytes. */
const MOST_PUZZLE_CHARACTERS = 4 * MAX_PUZ_BYTES;

interface Place {
  bytes: number;
  endTurn?: () => void;
}

/**
 * Route options that bound the memory which finished games take. A game's length is counted before it is read.
 * It then waits as plain bytes, and Fastify gets it to parse only when its turn to be replayed has come.
 */
function admitGames(
  limits: Limits,
  atOnce: number,
): Pick<RouteShorthandOptions, 'bodyLimit' | 'preParsing' | 'preValidation' | 'onSend'> {
  const places = new Map<FastifyRequest, Place>();
  const [short, long] = [pLimit(atOnce), pLimit(1)];
  let heldBytes = 0;

  function hold(place: Place, bytes: number): void {
    if (bytes <= place.bytes) return;
    if (bytes > limits.gameBytes) throw tooLarge(limits.gameBytes);
    const total = heldBytes - place.bytes + bytes;
    // Most games are no longer than any other request, and long ones must not keep them out.
    if (total > limits.waitingGameBytes && bytes > limits.bodyBytes) throw busy();
    heldBytes = total;
    place.bytes = bytes;
  }

  function awaitTurn(place: Place): Promise<void> {
    if (short.pendingCount + long.pendingCount >= limits.waitingReplays) throw busy();
    const queue = place.bytes > LONG_GAME_BYTES ? long : short;
    return new Promise((begin) => {
      void queue(
        () =>
          new Promise<void>((end) => {
            place.endTurn = end;
            begin();
          }),
      );
    });
  }

  return {
    bodyLimit: limits.gameBytes,

    async preParsing(request: FastifyRequest): Promise<Readable> {
      const place: Place = { bytes: 0 };
      places.set(request, place);
      hold(place, Number(request.headers['content-length'] ?? 0));
      const chunks: Buffer[] = [];
      let objects = 0;
      await readBody(request.raw, (chunk, bytesSoFar) => {
        hold(place, bytesSoFar);
        objects += countObjects(chunk);
        if (objects > MOST_OBJECTS) throw new HttpError(413, 'That has more parts than any game can have.');
        chunks.push(chunk);
      });
      await awaitTurn(place);
      // Left to itself, V8 lets the last several long games pile up.
      if (place.bytes > LONG_GAME_BYTES) collectGarbage();
      return Readable.from(chunks, { objectMode: false });
    },

    async preValidation({ body }: FastifyRequest): Promise<void> {
      const puzzle = body instanceof Object && 'puzzle' in body ? body.puzzle : null;
      if (JSON.stringify(puzzle).length > MOST_PUZZLE_CHARACTERS)
        throw new HttpError(400, 'The request is refused: body/puzzle is larger than any puzzle.');
    },

    // Not when the connection closes: a game whose sender has left is in memory until its replay ends.
    async onSend(request: FastifyRequest): Promise<void> {
      const place = places.get(request);
      places.delete(request);
      // The request outlives its turn, for as long as the answer takes to send.
      request.body = undefined;
      heldBytes -= place?.bytes ?? 0;
      place?.endTurn?.();
    },
  };
}

/** The objects and arrays that start in a piece of JSON, and any brackets in its strings. */
function countObjects(json: Buffer): number {
  let count = 0;
  for (const bracket of Buffer.from('{['))
    for (let at = json.indexOf(bracket); at >= 0; at = json.indexOf(bracket, at + 1)) count++;
  return count;
}

function busy(): HttpError {
  return new HttpError(503, coded('scoresBusy'));
}
