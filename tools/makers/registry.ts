import type { Fault } from '../../schema/puz/diagnostic.ts';
import type { Kind, Puzzle, PuzzleOf } from '../../schema/puz/puzzle.ts';
import type { Maker } from './maker.ts';

const makers: Record<Kind, () => Promise<{ maker: Maker }>> = {
  slider: () => import('./slider/maker.ts'),
  jigsaw: () => import('./jigsaw/maker.ts'),
  words: () => import('./words/maker.ts'),
};

export async function loadMaker(kind: Kind): Promise<Maker> {
  return (await makers[kind]()).maker;
}

type KindReview<K extends Kind> = (puzzle: PuzzleOf<K>) => Promise<Fault[]>;

const reviews: { [K in Kind]?: KindReview<K> } = {
  words: async (puzzle) => (await import('./words/review.ts')).review(puzzle),
};

/** What a kind's maker would have warned of, for a puzzle that was typed by hand. */
export async function reviewKind(puzzle: Puzzle): Promise<Fault[]> {
  return (reviews[puzzle.kind] as KindReview<Kind> | undefined)?.(puzzle) ?? [];
}
