import { createHash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Made } from '../../../schema/make/maker.ts';
import type { Warned } from '../../../schema/messages/coded.ts';
import { warned } from '../../../schema/messages/coded.ts';
import { writePuz } from '../../../schema/puz/write.ts';
import { Library } from '../../library/library.ts';
import { puzPath } from '../../library/names.ts';

/**
 * What is about to be installed. The library and the database cannot change in one transaction, so this is
 * recorded first, and after a crash it tells whether the puzzle of that name is this upload's own.
 */
export interface InstallPlan extends Warned {
  name: string;
  paths: string[];
  digest: string;
  bytes: number;
}

export function planInstall({ puzzle, files, warnings }: Made): InstallPlan {
  const contents = [Buffer.from(writePuz(puzzle)), ...files.values()];
  return {
    name: puzzle.name,
    paths: [puzPath(puzzle.name), ...files.keys()],
    digest: digestOf(contents),
    bytes: contents.reduce((sum, { length }) => sum + length, 0),
    ...warned(warnings),
  };
}

/** The one of these plans that was carried out, if any was. */
export async function findInstalled(library: string, plans: InstallPlan[]): Promise<InstallPlan | undefined> {
  for (const plan of plans) {
    await new Library(library).recover();
    const reading = Promise.all(plan.paths.map((path) => readFile(join(library, path))));
    if (digestOf(await reading.catch(() => [])) === plan.digest) return plan;
  }
  return undefined;
}

/** Once the upload is deleted these files are the only copy, so they must outlast a power cut. */
export async function flushInstalled(library: string, { paths }: InstallPlan): Promise<void> {
  for (const path of paths) {
    const handle = await open(join(library, path), 'r+');
    await handle.sync().finally(() => handle.close());
  }
}

function digestOf(contents: Uint8Array[]): string {
  return contents.reduce((hash, content) => hash.update(content), createHash('sha256')).digest('hex');
}
