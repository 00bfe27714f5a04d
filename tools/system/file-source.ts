import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { InputError } from '../../schema/errors.ts';
import type { Source } from '../../schema/make/pictures.ts';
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
