import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { stemOf } from '../../schema/api/matching.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import { distinctNames } from '../library/distinct-names.ts';
import type { LibraryPuzzle } from '../library/open.ts';

export interface Content {
  bytes: Buffer;
  mediaType: string;
}

export interface ExportedPuzzle {
  /** Unlike any other in the export, even where case is ignored. */
  name: string;
  id: string;
  puzzle: Puzzle;
  modified: number;
  /** By their paths in the puzzle's library. */
  images: Map<string, Content>;
}

/** Reads the puzzles' images, and names each puzzle after its file, with a number if that name is taken. */
export async function gather(
  puzzles: LibraryPuzzle[],
  nameOf = (stem: string): string => stem,
): Promise<ExportedPuzzle[]> {
  const names = distinctNames(puzzles.map(({ file }) => nameOf(stemOf(basename(file)))));
  const gathered: ExportedPuzzle[] = [];
  for (const [index, { id, puzzle, modified, library, images: mediaTypes }] of puzzles.entries()) {
    const images = new Map<string, Content>();
    for (const [path, mediaType] of mediaTypes) {
      images.set(path, { bytes: await readFile(join(library, path)), mediaType });
    }
    gathered.push({ name: names[index] as string, id, puzzle, modified, images });
  }
  return gathered;
}

export function pictureBytes(puzzles: ExportedPuzzle[]): number {
  return puzzles
    .flatMap(({ images }) => [...images.values()])
    .reduce((sum, { bytes }) => sum + bytes.length, 0);
}
