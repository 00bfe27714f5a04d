import { factsOf } from '../kinds/kinds.ts';
import { isMystery, type Kind, type Puzzle, titleOf } from '../puz/puzzle.ts';
import type { CardAnswer } from './responses.ts';

/** A puzzle as a gallery shows it. `urlOf` says where one of its images is. */
export function cardFor(
  address: string,
  puzzle: Puzzle,
  urlOf: (path: string) => string | undefined,
): CardAnswer {
  const facts = factsOf(puzzle.kind);
  const thumbnail = facts.thumbnail(puzzle);
  return {
    address,
    kind: puzzle.kind,
    title: titleOf(puzzle),
    shape: facts.shape(puzzle),
    ...(isMystery(puzzle) ? { isMystery: true } : { thumbnailUrl: thumbnail && urlOf(thumbnail) }),
  };
}

/** A hunt, or a gift that was received, as one parcel that shows nothing of its puzzles. */
export function parcelCard(address: string, kind: Kind, title: string, count: number): CardAnswer {
  return { address, kind, title, shape: '', isMystery: true, count };
}
