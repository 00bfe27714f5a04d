/** @needs maker */

import type { EditAnswer } from '../../../../schema/api/uploads.ts';
import { coded, warned, warningsOf } from '../../../../schema/messages/coded.ts';
import { randomId } from '../../../storage/settings.ts';
import type { Editable, Editing } from '../../backend.ts';
import { MADE_PREFIX } from '../../backend.ts';
import { askWorker, type MakerCatalogue } from './ask-worker.ts';
import { keepMade, readImages, readMade, readSource, removeMade } from './made-puzzles.ts';

/** Only the puzzles that were made in this browser can be changed. Their sources are kept, so no edit asks for one. */
export function createEditing(catalogue: MakerCatalogue): Editing {
  return {
    async settings(address): Promise<Editable | undefined> {
      if (!address.startsWith(MADE_PREFIX)) return undefined;
      const [{ puzzle, asked }, images, source] = await Promise.all([
        readMade(address),
        readImages(address),
        readSource(address),
      ]);
      return { options: await askWorker(catalogue, 'settings', { puzzle, asked, images }), source };
    },

    async save(address, { source: chosen, changes }): Promise<EditAnswer> {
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
      const newLeaderboard = checked.id !== old.id;
      return {
        ...warned([...warningsOf(checked), ...(newLeaderboard ? [coded('newLeaderboard')] : [])]),
        newLeaderboard,
      };
    },

    remove: removeMade,
  };
}
