import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { PAGE, randomId } from '../storage/keys.ts';
import { PlayerError } from '../ui/errors.ts';
import { commit, type Playable, readStamp, stamped, stamps } from './save-changes.ts';
import { clocks, type Save, saveKeyOf, saves, suits, withClock } from './saves.ts';

/**
 * Moves a save here that belongs to this puzzle but has another key: one of the first release, or one whose puzzle has
 * been renamed since.
 */
export async function adoptSave(playable: Playable, keys: string[]): Promise<void> {
  const { opened, board } = playable;
  const key = saveKeyOf(opened);
  for (const from of keys) {
    const known = await readStamp(from);
    const found = withClock(
      await saves.read(from, (stored) => suits(board.rules, stored)),
      await clocks.read(from),
    );
    const isReleased = from === opened.id;
    if (!found || !(isReleased || (await isRenamed(found, opened)))) continue;
    const save = stamped(playable, found, isReleased ? randomId() : found.id);
    const writes = [
      saves.prepare(from),
      clocks.prepare(from),
      stamps.prepare(key, { version: 1, stamp: save.stamp }),
    ];
    // The first release kept a finished game only until its score was sent.
    await commit(playable, from, (stamp) => stamp === known, save, writes, isReleased);
    return;
  }
}

async function isRenamed({ page, address }: Save, opened: OpenedPuzzle): Promise<boolean> {
  if (page !== PAGE || opened.fromDisk || address.startsWith('disk/')) return false;
  return backend.openPuzzle(address).then(
    (other) => other.id !== opened.id || other.address !== address,
    (error: unknown) => error instanceof PlayerError && !error.traits.isTemporary,
  );
}
