import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { InputError } from '../../schema/errors.ts';
import type { Source } from '../../schema/source.ts';
import { explainSystemError } from './system-error.ts';

export function fileSource(path: string, label: string): Source {
  async function read(limit?: number, start = 0): Promise<Uint8Array> {
    try {
      // Reading a pipe or a device could wait for ever.
      if (statSync(path).isFile())
        return limit === undefined ? await readFile(path) : readPart(path, start, limit);
    } catch (cause) {
      throw new InputError(
        'sourceUnreadable',
        `${label}: ${explainSystemError(cause) ?? 'it cannot be read.'}`,
        { cause },
      );
    }
    throw new InputError(
      'notAFile',
      `${label}: it is not a file. Save its content as a file, and name that.`,
    );
  }
  return { path, label, read };
}

function readPart(path: string, start: number, limit: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.alloc(limit);
    return buffer.subarray(0, readSync(file, buffer, 0, limit, start));
  } finally {
    closeSync(file);
  }
}

const LABEL = 'standard input';
const MAX_BYTES = 1e9;

/** Reads no further than it is asked to, so that an endless pipe is refused like any file that is too large. */
export function stdinSource(): Source {
  const input: AsyncIterator<Buffer> = process.stdin[Symbol.asyncIterator]();
  const chunks: Buffer[] = [];
  let length = 0;

  async function read(limit = Infinity): Promise<Uint8Array> {
    while (length < limit) {
      const { done, value } = await input.next();
      if (done) break;
      chunks.push(value);
      length += value.length;
      if (length > MAX_BYTES)
        throw new InputError('sourceTooLarge', `${LABEL}: it is larger than 1 GB. Save a smaller copy.`);
    }
    return Buffer.concat(chunks, Math.min(length, limit));
  }
  return { label: LABEL, read };
}
