import { open, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import { ERROR_LOG_NAME, formatLogLine } from '../../schema/api/error-log.ts';
import type { Problem } from '../../schema/api/responses.ts';
import { coded } from '../../schema/messages/coded.ts';
import { reasonOf } from '../../schema/messages/wording.ts';
import { HttpError, schemaOf } from './http/requests.ts';
import type { Visitors } from './http/visitors.ts';
import { type Limits, perMinute } from './limits.ts';

/** How far back a report that is sent again is recognised. */
const RECENT_BYTES = 1_000_000;

/** The library's `5001_puzzle.err`. It is only ever appended to. */
export class ErrorLog {
  private readonly file: string;
  private readonly inTurn = pLimit(1);

  constructor(library: string) {
    this.file = join(library, ERROR_LOG_NAME);
  }

  /** Logs an error of the server's own. What the file cannot take goes to the terminal, and gives false. */
  async append(problem: Problem): Promise<boolean> {
    try {
      await this.write(problem);
      return true;
    } catch (error) {
      process.stderr.write(`${reasonOf(error)}\n${formatLogLine(new Date(), problem)}`);
      return false;
    }
  }

  /** With the `time` at which it happened, a problem is logged once however often it is sent. */
  async write(problem: Problem, time?: number): Promise<void> {
    const line = formatLogLine(new Date(time ?? Date.now()), problem);
    await this.inTurn(appendLine, this.file, line, time !== undefined).catch(
      (error: NodeJS.ErrnoException) => {
        throw failure('written', error);
      },
    );
  }

  read(): Promise<string> {
    return readFile(this.file, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return '';
      throw failure('read', error);
    });
  }

  async bytes(): Promise<number> {
    return (await stat(this.file).catch(() => undefined))?.size ?? 0;
  }
}

/** One write a line, so that two servers on one library never mix theirs. */
async function appendLine(file: string, line: string, unlessRecent: boolean): Promise<void> {
  const handle = await open(file, 'a+');
  try {
    const { size } = await handle.stat();
    const length = Math.min(size, unlessRecent ? RECENT_BYTES : 1);
    const { buffer: end } = await handle.read(Buffer.alloc(length), 0, length, size - length);
    if (unlessRecent && end.includes(line)) return;
    await handle.appendFile(size === 0 || String(end.subarray(-1)) === '\n' ? line : `\n${line}`);
  } finally {
    await handle.close();
  }
}

function failure(verb: string, { code }: NodeJS.ErrnoException): HttpError {
  const advice = `Check that ${ERROR_LOG_NAME} is an ordinary file that you may change, on a disk with room.`;
  return new HttpError(503, `The error log cannot be ${verb} (${code}). ${advice}`, ERROR_LOG_NAME);
}

export function errorRoutes(
  app: FastifyInstance,
  { limits, log, visitors }: { limits: Limits; log: ErrorLog; visitors: Visitors },
): void {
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
