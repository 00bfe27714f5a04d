import { cardFor } from '../../../schema/api/card.ts';
import { matcherFor } from '../../../schema/api/matching.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import type { PuzzleCard } from '../backend.ts';
import { objectUrl, readStored, storedAddresses } from './stored-puzzles.ts';

interface Described {
  puzzle: Puzzle;
  card: PuzzleCard;
}

/** An address is a hash of its puzzle, so the pictures behind each need reading only once. */
const described = new Map<string, Promise<Described | undefined>>();

/** The puzzles from this device that the browser has a copy of and that match `search`, last opened first. */
export async function storedCards(search: string): Promise<PuzzleCard[]> {
  const matches = matcherFor(search);
  const cards: PuzzleCard[] = [];
  for (const address of await storedAddresses()) {
    if (!described.has(address)) described.set(address, describe(address));
    const found = await described.get(address);
    // The address is no name that anyone would search for.
    if (found && matches({ address: '', puzzle: found.puzzle })) cards.push(found.card);
  }
  return cards;
}

async function describe(address: string): Promise<Described | undefined> {
  const stored = await readStored(address);
  if (!stored) {
    described.delete(address);
    return undefined;
  }
  const card = cardFor(address, stored.puzzle, (path) => {
    const picture = stored.pictures.get(path);
    return picture && objectUrl(picture);
  });
  return { puzzle: stored.puzzle, card };
}
