import type { OpenedPuzzle } from '../backend/backend.ts';
import { PlayerError } from '../errors/player-error.ts';
import { findKept, type KeptPuzzle, keep, markAsRecent, type Picture } from './kept.ts';

const offers = new Map<string, () => Promise<KeptPuzzle>>();
const opened = new Map<string, OpenedPuzzle>();

/** An address that lasts as long as the page, so that of a large folder only what is played gets stored. */
export function offer(read: () => Promise<KeptPuzzle>): string {
  const address = `disk/offered/${offers.size + 1}`;
  offers.set(address, read);
  return address;
}

/** Opens a card of `openFiles`, or a puzzle that was opened before. The result's address survives a reload. */
export async function reopen(address: string): Promise<OpenedPuzzle> {
  const known = opened.get(address);
  if (known) return known;
  const fresh = await offers.get(address)?.();
  const kept = fresh ?? (await findKept(address));
  if (!kept) {
    const message =
      'That puzzle came from a file, and this browser has no copy of it. Open the file again with Load.';
    throw new PlayerError(message, address);
  }
  if (fresh) await keep(fresh);
  await markAsRecent(kept.address);

  const urls = new Map([...kept.pictures].map(([path, picture]) => [path, objectUrl(picture)]));
  const puzzle: OpenedPuzzle = {
    address: kept.address,
    id: kept.id,
    puzzle: kept.puzzle,
    fromDisk: true,
    imageUrl: (path) => urls.get(path) ?? '',
  };
  opened.set(kept.address, puzzle);
  return puzzle;
}

export function objectUrl({ bytes, type }: Picture): string {
  return URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
}
