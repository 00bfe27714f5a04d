import { open, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ERROR_LOG_NAME, formatLogLine } from '../../../schema/api/error-log.ts';
import type { Problem } from '../../../schema/api/responses.ts';
import { reasonOf } from '../../../schema/text/wording.ts';
import { HttpError } from '../http/http-error.ts';

/** The library's `5001_puzzle.err`. It is only ever appended to. */
export class ErrorLog {
  private readonly file: string;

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

  async write(problem: Problem): Promise<void> {
    await appendLine(this.file, formatLogLine(new Date(), problem)).catch((error: NodeJS.ErrnoException) => {
      throw failure('written', error);
    });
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
async function appendLine(file: string, line: string): Promise<void> {
  const handle = await open(file, 'a+');
  try {
    const { size } = await handle.stat();
    const { buffer: last } = await handle.read(Buffer.from('\n'), 0, 1, Math.max(0, size - 1));
    await handle.appendFile(String(last) === '\n' ? line : `\n${line}`);
  } finally {
    await handle.close();
  }
}

function failure(verb: string, { code }: NodeJS.ErrnoException): HttpError {
  const advice = `Check that ${ERROR_LOG_NAME} is an ordinary file that you may change, on a disk with room.`;
  return new HttpError(503, `The error log cannot be ${verb} (${code}). ${advice}`, ERROR_LOG_NAME);
}
