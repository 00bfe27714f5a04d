import { validatePuzzle } from '../../../schema/generated/puzzle.js';
import { coded } from '../../../schema/messages/coded.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { PlayerError } from '../../errors.ts';
import { openStore } from '../../storage/store.ts';
import type { OpenedPuzzle } from '../backend.ts';

export interface Picture {
  bytes: Uint8Array;
  type: string;
}

/** A puzzle from this device, copied into the browser because a page cannot open the files again by itself. */
export interface StoredPuzzle {
  version: 1;
  address: string;
  id: string;
  puzzle: Puzzle;
  pictures: Map<string, Picture>;
}

const MAX_STORED = 20;

const puzzles = openStore('loaded puzzles', isStoredPuzzle);
const recent = openStore('list of loaded puzzles', isAddressList);
const readers = new Map<string, () => Promise<StoredPuzzle>>();
const opened = new Map<string, OpenedPuzzle>();

/** An address that lasts as long as the page, so that of a large folder only what is played gets stored. */
export function temporaryAddress(read: () => Promise<StoredPuzzle>): string {
  const address = `disk/offered/${readers.size + 1}`;
  readers.set(address, read);
  return address;
}

/** Opens a card of `openFiles`, or a puzzle that was opened before. The result's address survives a reload. */
export async function reopen(wanted: string): Promise<OpenedPuzzle> {
  const known = opened.get(wanted);
  if (known) return known;
  const fresh = await readers.get(wanted)?.();
  const stored = fresh ?? (await puzzles.read(wanted));
  if (!stored) {
    throw new PlayerError(coded('noCopy'), wanted);
  }
  const { address, id, puzzle, pictures } = stored;
  if (fresh) await puzzles.write(address, fresh);
  await markAsRecent(address);
  const urls = new Map([...pictures].map(([path, picture]) => [path, objectUrl(picture)]));
  const result = { address, id, puzzle, fromDisk: true, imageUrl: (path: string) => urls.get(path) ?? '' };
  opened.set(address, result);
  return result;
}

/** The addresses of the copies in this browser, last opened first. */
export async function storedAddresses(): Promise<string[]> {
  return (await recent.read('recent'))?.addresses ?? [];
}

export function readStored(address: string): Promise<StoredPuzzle | undefined> {
  return puzzles.read(address);
}

/** Drops a copy. Its scores and its saved game stay, for when it is loaded again. */
export async function forget(address: string): Promise<void> {
  await recent.change('recent', (before) => ({
    version: 1,
    addresses: before?.addresses.filter((other) => other !== address) ?? [],
  }));
  await puzzles.remove(address);
}

export function objectUrl({ bytes, type }: Picture): string {
  return URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
}

/** Drops the copies that were opened longest ago. Their scores and saves stay, for when they are loaded again. */
async function markAsRecent(address: string): Promise<void> {
  let dropped: string[] = [];
  await recent.change('recent', (before) => {
    const addresses = [...new Set([address, ...(before?.addresses ?? [])])];
    dropped = addresses.splice(MAX_STORED);
    return { version: 1, addresses };
  });
  for (const old of dropped) await puzzles.remove(old);
}

function isStoredPuzzle(stored: unknown): stored is StoredPuzzle {
  const { version, address, id, puzzle, pictures } = (stored ?? {}) as Partial<StoredPuzzle>;
  const hasNames = typeof address === 'string' && typeof id === 'string';
  const hasPictures =
    pictures instanceof Map && [...pictures.values()].every((one) => one?.bytes instanceof Uint8Array);
  return version === 1 && hasNames && hasPictures && validatePuzzle(puzzle);
}

function isAddressList(stored: unknown): stored is { version: 1; addresses: string[] } {
  const { version, addresses } = (stored ?? {}) as Record<string, unknown>;
  return version === 1 && Array.isArray(addresses);
}
