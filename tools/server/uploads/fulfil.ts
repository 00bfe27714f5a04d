import { join } from 'node:path';
import type { UploadOutcome } from '../../../schema/api/uploads.ts';
import { foldName } from '../../../schema/paths/file-tree.ts';
import { installPuzzle } from '../../library/install.ts';
import { isNameTaken, NameTakenError, puzPath } from '../../library/names.ts';
import type { Context } from '../context.ts';
import type { Inbox } from './inbox.ts';
import { flushLanded, hasLanded, type Landing, landingOf } from './landing.ts';
import { labelOf, wantedName } from './order.ts';
import type { Line, Upload } from './queries.ts';
import type { Workers } from './workers.ts';

export interface Workshop extends Context {
  inbox: Inbox;
  line: Line;
  workers: Workers;
}

/** Turns an upload into a puzzle in the catalogue. Repeated after a crash at any point, it still makes only one. */
export async function fulfil(workshop: Workshop, upload: Upload): Promise<UploadOutcome> {
  const { library, catalogue } = workshop;
  const { landing, order, maker } = upload;
  const landed =
    landing && (await hasLanded(library, landing)) ? landing : await makeAndInstall(workshop, upload);
  await flushLanded(library, landed);
  const { name, bytes, warnings } = landed;
  const listed = order.listed === true;
  const added = await catalogue.add(join(library, puzPath(name)), { maker, listed, bytes });
  return { state: 'done', ...added, warnings };
}

async function makeAndInstall(
  workshop: Workshop,
  upload: Upload,
  failedNames: string[] = [],
): Promise<Landing> {
  const { library, inbox, line, workers } = workshop;
  const { ticket, order, file, bytes } = upload;
  const wanted = workshop.catalogue.uploadName(wantedName(order));
  const name = await line.reserveName(ticket, (reserved) =>
    freeName(library, wanted, [...reserved, ...failedNames]),
  );
  const source = bytes > 0 ? { path: inbox.pathOf(file), label: labelOf(order) } : undefined;
  const made = await workers.make({ source, order, name });
  const landing = landingOf(made);
  await workshop.ensureSpace(landing.bytes);
  await line.recordLanding(ticket, landing);
  try {
    await installPuzzle(library, made);
    return landing;
  } catch (error) {
    // `make`, in a terminal, took the name meanwhile.
    if (error instanceof NameTakenError) return makeAndInstall(workshop, upload, [...failedNames, name]);
    throw error;
  }
}

function freeName(library: string, wanted: string, reserved: string[]): string {
  const keys = new Set(reserved.map(foldName));
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted}-${count}`;
    if (!keys.has(foldName(name)) && !isNameTaken(library, name)) return name;
  }
}
