import type { Hunt, OpenedPuzzle } from './backend.ts';
import { backend } from './connect.ts';

/** Whether it is the address of a gift that was opened on this site, or of one of its puzzles. */
export function isReceived(address: string): boolean {
  return address.startsWith('received/');
}

/** Opens a puzzle of the library, one that a link holds, or one that came from this device before. */
export async function openAddress(address: string): Promise<OpenedPuzzle> {
  if (address.startsWith('link/')) return (await import('./game-link.ts')).openGameLink(address);
  if (isReceived(address)) return (await import('./disk/received.ts')).openReceived(address);
  return address.startsWith('disk/')
    ? (await import('./disk/stored-puzzles.ts')).reopen(address)
    : backend.openPuzzle(address);
}

/** The hunt that has a step at this address. */
export async function huntAt(address: string): Promise<Hunt> {
  return isReceived(address)
    ? (await import('./disk/received.ts')).receivedHunt(address)
    : backend.huntAt(address);
}
