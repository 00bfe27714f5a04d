import { join } from 'node:path';
import type { UploadOutcome } from '../../../schema/api/uploads.ts';
import { foldName } from '../../../schema/paths/file-tree.ts';
import { installPuzzle } from '../../library/install.ts';
import { isNameTaken, NameTakenError, puzPath } from '../../library/names.ts';
import type { Context } from '../context.ts';
import type { Inbox } from './inbox.ts';
import { flushInstalled, type InstallPlan, isInstalled, planInstall } from './install-plan.ts';
import { labelOf, wantedName } from './order.ts';
import { recordPlan, reserveName, type Upload } from './queries.ts';
import type { Workers } from './workers.ts';

export interface UploadContext extends Context {
  inbox: Inbox;
  workers: Workers;
}

/** Turns an upload into a puzzle in the catalogue. Repeated after a crash at any point, it still makes only one. */
export async function makeUpload(context: UploadContext, upload: Upload): Promise<UploadOutcome> {
  const { library, catalogue } = context;
  const { plan, order, maker } = upload;
  const installed = plan && (await isInstalled(library, plan)) ? plan : await makeAndInstall(context, upload);
  await flushInstalled(library, installed);
  const { name, bytes, warnings } = installed;
  const listed = order.listed === true;
  const added = await catalogue.add(join(library, puzPath(name)), { maker, listed, bytes });
  return { state: 'done', ...added, warnings };
}

async function makeAndInstall(
  context: UploadContext,
  upload: Upload,
  failedNames: string[] = [],
): Promise<InstallPlan> {
  const { library, inbox, store, workers } = context;
  const { ticket, order, file, bytes } = upload;
  const wanted = context.catalogue.uploadName(wantedName(order));
  const name = await store.write((db) =>
    reserveName(db, ticket, (reserved) => freeName(library, wanted, [...reserved, ...failedNames])),
  );
  const source = bytes > 0 ? { path: inbox.pathOf(file), label: labelOf(order) } : undefined;
  const made = await workers.run({ work: 'make', source, order, name });
  const plan = planInstall(made);
  await context.ensureSpace(plan.bytes);
  await store.write((db) => recordPlan(db, ticket, plan));
  try {
    await installPuzzle(library, made, { recipe: { kind: order.kind, options: made.options } });
    return plan;
  } catch (error) {
    // `make`, in a terminal, took the name meanwhile.
    if (error instanceof NameTakenError) return makeAndInstall(context, upload, [...failedNames, name]);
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
