import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { statePath } from '../../library/state.ts';
import { randomToken } from '../../system/random-token.ts';
import { hasEnded, PROCESS_MARK } from '../../system/write.ts';
import { readBody } from '../http/requests.ts';
import { STALE_AFTER_MS } from './queries.ts';

/** Bytes, by file name. */
export type Sizes = ReadonlyMap<string, number>;

/**
 * The folder where uploads wait. They are files rather than rows so that deleting one really removes it:
 * a database would keep a photo's location in its free pages.
 */
export class Inbox {
  private readonly folder: string;
  /** Files that a request of this server is still using, and how much of each has arrived. */
  private readonly inUse = new Map<string, number>();
  /** Node has four threads for all file access, and a burst that took them all would hold up every page. */
  private readonly inTurn = pLimit(1);

  constructor(library: string) {
    this.folder = statePath(library, 'uploads');
  }

  pathOf(file: string): string {
    return join(this.folder, file);
  }

  arriving(): Sizes {
    return new Map(this.inUse);
  }

  /** Holds a place, counted by `arriving`, for as long as `use` runs. The file is deleted if `use` rejects. */
  async withPlace<T>(use: (file: string) => Promise<T>): Promise<T> {
    const file = `${PROCESS_MARK}+${randomToken()}`;
    this.inUse.set(file, 0);
    try {
      return await use(file);
    } catch (error) {
      await this.remove(file);
      throw error;
    } finally {
      this.inUse.delete(file);
    }
  }

  /** Writes a request's body through to the disk, and returns its length. `allow` may refuse each new length. */
  async save(
    file: string,
    request: IncomingMessage,
    allow: (bytes: number) => Promise<void>,
  ): Promise<number> {
    await mkdir(this.folder, { recursive: true });
    const handle = await open(this.pathOf(file), 'wx', 0o600);
    try {
      const length = await readBody(request, async (chunk, bytes) => {
        await allow(bytes);
        this.inUse.set(file, bytes);
        await this.inTurn(() => handle.appendFile(chunk));
      });
      await this.inTurn(() => handle.sync());
      return length;
    } finally {
      await handle.close();
    }
  }

  remove(file: string): Promise<void> {
    return rm(this.pathOf(file), { force: true });
  }

  /** A file is abandoned when no request is using it, here or in another server on this library. */
  async list(): Promise<{ file: string; isAbandoned: boolean }[]> {
    const files = await readdir(this.folder).catch(() => []);
    return Promise.all(
      files.map(async (file) => {
        const written = (await stat(this.pathOf(file)).catch(() => undefined))?.mtimeMs ?? 0;
        const isHeld =
          this.inUse.has(file) || (Date.now() - written < STALE_AFTER_MS && isOfOtherServer(file));
        return { file, isAbandoned: !isHeld };
      }),
    );
  }
}

/** Whether the server that named this file may still be running, here or on another machine. */
function isOfOtherServer(file: string): boolean {
  const [mark = '', token] = file.split('+');
  return token !== undefined && mark !== PROCESS_MARK && !hasEnded(mark);
}
