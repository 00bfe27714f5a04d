import type { EditAnswer } from '../../../../schema/api/edits.ts';
import type { Settings } from '../../../../schema/make/revise.ts';
import { randomId } from '../../../storage/keys.ts';
import { askWorker, type MakerCatalogue } from './ask-worker.ts';
import { keepMade, readImages, readMade, readSource } from './made-puzzles.ts';

export async function readSettings(
  catalogue: MakerCatalogue,
  address: string,
): Promise<{ options: Settings; source?: File }> {
  const [{ puzzle, asked }, images, source] = await Promise.all([
    readMade(address),
    readImages(address),
    readSource(address),
  ]);
  return { options: await askWorker(catalogue, 'settings', { puzzle, asked, images }), source };
}

/** Changes what is named and keeps the rest. Without a new source, the one that is kept is used if one is needed. */
export async function saveEdit(
  catalogue: MakerCatalogue,
  address: string,
  { source: chosen, changes }: { source?: File; changes: Settings },
): Promise<EditAnswer> {
  const [old, oldImages, source] = await Promise.all([
    readMade(address),
    readImages(address),
    chosen ?? readSource(address),
  ]);
  const { images, ...checked } = await askWorker(catalogue, 'edit', {
    old: { puzzle: old.puzzle, asked: old.asked, images: oldImages },
    changes,
    source,
    isSourceNew: chosen !== undefined,
  });
  await keepMade({ ...checked, address, madeAt: old.madeAt, ticket: randomId() }, images, source);
  return { warnings: checked.warnings, newLeaderboard: checked.id !== old.id };
}
