import type { Kind, Puzzle, PuzzleOf } from './puzzle.ts';

export interface KindFacts<P extends Puzzle = Puzzle> {
  /** What people call the kind. */
  label: string;
  /** The puzzle's size in a few words, such as "4×4". */
  shape(puzzle: P): string;
  thumbnail(puzzle: P): string | undefined;
  /** Every image that the puzzle names, the thumbnail included. */
  images(puzzle: P): string[];
}

const facts: { [K in Kind]: KindFacts<PuzzleOf<K>> } = {
  slider: {
    label: 'Sliding tiles',
    shape: ({ number }) => `${Math.sqrt(number)}×${Math.sqrt(number)}`,
    thumbnail: ({ thumbnail }) => thumbnail,
    images: ({ thumbnail, tiles }) => [thumbnail, ...tiles],
  },
  jigsaw: {
    label: 'Jigsaw',
    shape: ({ rows, columns }) => `${rows * columns} pieces`,
    thumbnail: ({ thumbnail }) => thumbnail,
    images: ({ thumbnail, image }) => [thumbnail, image],
  },
  words: {
    label: 'Wordless',
    shape: ({ columns, rows }) => `${columns}×${rows} letters`,
    thumbnail: () => undefined,
    images: () => [],
  },
};

export const KINDS: readonly Kind[] = Object.keys(facts) as Kind[];

export function factsOf(kind: Kind): KindFacts {
  return facts[kind];
}
