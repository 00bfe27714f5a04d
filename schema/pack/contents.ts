import { distinctNames } from '../puz/paths/distinct-names.ts';
import type { Puzzle } from '../puz/puzzle.ts';

export interface Content {
  bytes: Uint8Array;
  mediaType: string;
}

export interface PuzzleToPack {
  /** Its file's name, without ".puz". */
  name: string;
  id: string;
  puzzle: Puzzle;
  modified: number;
  /** By their paths in the puzzle's library. */
  images: Map<string, Content>;
  /** For a puzzle of a collection. */
  place?: Place;
}

export interface Place {
  /** The collection's. */
  title?: string;
  index: number;
  opens?: string;
}

/** What an export is called, where its collection says. One puzzle goes by its own title, unless that is a secret. */
export function collectionTitle(puzzles: PuzzleToPack[]): string | undefined {
  const place = puzzles[0]?.place;
  if (place?.opens) return place.title ?? 'Puzzles';
  return puzzles.length > 1 ? place?.title : undefined;
}

/** Adds a number to each name that an earlier puzzle has, in any letter case. */
export function withDistinctNames(puzzles: PuzzleToPack[]): PuzzleToPack[] {
  const names = distinctNames(puzzles.map(({ name }) => name));
  return puzzles.map((puzzle, index) => ({ ...puzzle, name: names[index] as string }));
}

export function pictureBytes(puzzles: PuzzleToPack[]): number {
  return puzzles
    .flatMap(({ images }) => [...images.values()])
    .reduce((sum, { bytes }) => sum + bytes.length, 0);
}
