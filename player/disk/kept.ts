import { validatePuzzle } from '../../schema/generated/puzzle.js';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import { openShelf } from '../storage/shelf.ts';

export interface Picture {
  bytes: Uint8Array;
  type: string;
}

/** A puzzle from this device, copied into the browser because a page cannot open the files again by itself. */
export interface KeptPuzzle {
  version: 1;
  address: string;
  id: string;
  puzzle: Puzzle;
  pictures: Map<string, Picture>;
}

interface Recent {
  version: 1;
  /** Newest first. */
  addresses: string[];
}

const MAX_KEPT = 20;

const puzzles = openShelf('loaded puzzles', isKeptPuzzle);
const recent = openShelf('list of loaded puzzles', isRecent);

export function findKept(address: string): Promise<KeptPuzzle | undefined> {
  return puzzles.read(address);
}

export function keep(kept: KeptPuzzle): Promise<void> {
  return puzzles.write(kept.address, kept);
}

/** Drops the copies that were opened longest ago. Their scores and saves stay, for when they are loaded again. */
export async function markAsRecent(address: string): Promise<void> {
  let dropped: string[] = [];
  await recent.change('recent', (before) => {
    const addresses = [...new Set([address, ...(before?.addresses ?? [])])];
    dropped = addresses.slice(MAX_KEPT);
    return { version: 1, addresses: addresses.slice(0, MAX_KEPT) };
  });
  for (const old of dropped) await puzzles.remove(old);
}

function isKeptPuzzle(stored: unknown): stored is KeptPuzzle {
  const { version, address, id, puzzle, pictures } = (stored ?? {}) as Partial<KeptPuzzle>;
  const hasPictures =
    pictures instanceof Map && [...pictures.values()].every((one) => one?.bytes instanceof Uint8Array);
  return (
    version === 1 &&
    typeof address === 'string' &&
    typeof id === 'string' &&
    hasPictures &&
    validatePuzzle(puzzle)
  );
}

function isRecent(stored: unknown): stored is Recent {
  const { version, addresses } = (stored ?? {}) as Partial<Recent>;
  return version === 1 && Array.isArray(addresses);
}
