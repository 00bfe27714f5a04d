import { join } from 'node:path';
import type { UploadOutcome } from '../../../schema/api/uploads.ts';
import { warned, warningsOf } from '../../../schema/messages/coded.ts';
import { foldName } from '../../../schema/puz/paths/file-tree.ts';
import { Library } from '../../library/library.ts';
import { isNameTaken, NameTakenError, puzPath } from '../../library/names.ts';
import { markUnlisted } from '../../library/unlisted.ts';
import type { Context } from '../context.ts';
import type { Inbox } from './inbox.ts';
import { findInstalled, flushInstalled, type InstallPlan, planInstall } from './install-plan.ts';
import { labelOf, readOrder, wantedName } from './order.ts';
import { type ClaimedUpload, recordPlans, reserveName } from './queries.ts';
import type { Workers } from './workers.ts';

export interface UploadContext extends Context {
  inbox: Inbox;
  workers: Workers;
}

/** Turns an upload into a puzzle in the catalogue. Repeated after a crash at any point, it still makes only one. */
export async function makeUpload(context: UploadContext, upload: ClaimedUpload): Promise<UploadOutcome> {
  const { library, catalogue } = context;
  const { order, maker } = upload;
  const installed = await installOnce(context, upload);
  await flushInstalled(library, installed);
  const { name, bytes } = installed;
  const listed = order.listed === true;
  const added = await catalogue.add(join(library, puzPath(name)), { maker, listed, bytes });
  return { state: 'done', ...added, ...warned(warningsOf(installed)) };
}

/**
 * An earlier holder may be only paused, and install its plan at any moment. So every attempt keeps to the name
 * that is reserved, which the library gives out once, and leaves it only when a stranger's puzzle has it.
 */
async function installOnce(
  context: UploadContext,
  upload: ClaimedUpload,
  failedNames: string[] = [],
): Promise<InstallPlan> {
  const { library, inbox, store, workers } = context;
  const { order, file, bytes } = upload;
  const installed = await findInstalled(library, upload.plans);
  if (installed) return installed;

  const wanted = context.catalogue.uploadName(wantedName(order));
  const choose = (reserved: string[]): string => freeName(library, wanted, [...reserved, ...failedNames]);
  const name = upload.name ?? (await store.write((db) => reserveName(db, upload, choose)));
  const source = bytes > 0 ? { path: inbox.pathOf(file), label: labelOf(order) } : undefined;
  const recipe = { kind: order.kind, name, options: await readOrder(order), cropIsInShares: true };
  const made = await workers.run({ work: 'make', source, order: recipe });
  const plan = planInstall(made);
  await context.ensureSpace(plan.bytes);
  const plans = [...upload.plans, plan];
  await store.write((db) => recordPlans(db, upload, plans));
  try {
    await new Library(library).transact((transaction) => {
      if (context.features.includes('site')) markUnlisted(transaction, new Map([[name, !order.listed]]));
      return transaction.install(made, { recipe: { kind: order.kind, options: made.options } });
    });
    return plan;
  } catch (error) {
    // By an earlier holder, or by `make` in a terminal.
    if (!(error instanceof NameTakenError)) throw error;
    return installOnce(context, { ...upload, name: null, plans }, [...failedNames, name]);
  }
}

function freeName(library: string, wanted: string, reserved: string[]): string {
  const keys = new Set(reserved.map(foldName));
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted}-${count}`;
    if (!keys.has(foldName(name)) && !isNameTaken(library, name)) return name;
  }
}
