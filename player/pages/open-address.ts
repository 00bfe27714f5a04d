import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';

/** Opens a puzzle of the library, one that a link holds, or one that was loaded from this device before. */
export async function openAddress(address: string): Promise<OpenedPuzzle> {
  if (address.startsWith('link/')) return (await import('./share/game-link.ts')).openGameLink(address);
  return address.startsWith('disk/')
    ? (await import('../backend/disk/stored-puzzles.ts')).reopen(address)
    : backend.openPuzzle(address);
}
