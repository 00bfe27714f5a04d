// Which of a puzzle's images is which.
import { crc32 } from '../../images/crc32.ts';
import type { SliderPuzzle } from '../../puz/puzzle.ts';

const BLANK_NAME = /(^|\/)blank(\.[^/]*)$/i;

export function isNamedBlank(path: string): boolean {
  return BLANK_NAME.test(path);
}

/** The cell, counted from 0, where the blank belongs: the one tile named `blank.*`, else the last. */
export function blankCell({ tiles }: SliderPuzzle): number {
  return tiles.filter(isNamedBlank).length === 1 ? tiles.findIndex(isNamedBlank) : tiles.length - 1;
}

/**
 * Where the part of the picture that the blank covers would be. By convention it is `1.*` beside `blank.*`,
 * a file that the puzzle does not name and that need not exist. A blank with any other name shows that part itself.
 */
export function cornerImage(puzzle: SliderPuzzle): string | undefined {
  const blank = puzzle.tiles[blankCell(puzzle)];
  if (!blank || !isNamedBlank(blank)) return blank;
  const corner = blank.replace(
    BLANK_NAME,
    (_, folder: string, extension: string) => `${folder}1${extension}`,
  );
  return puzzle.tiles.includes(corner) ? undefined : corner;
}

/**
 * Where the sharp picture of these tiles would be: beside them, and named after their checksum. So a classic file
 * needs no line for it, and once a tile is changed or moved by hand, the picture is no longer found.
 */
export function picturePath(puzzle: SliderPuzzle, bytesAt: (path: string) => Uint8Array | undefined): string {
  const paths = [...puzzle.tiles, cornerImage(puzzle) ?? ''];
  const sums = paths.map((path) => crc32(bytesAt(path) ?? new Uint8Array()));
  const sum = crc32(Uint8Array.from(sums.flatMap((one) => [one >>> 24, one >>> 16, one >>> 8, one])));
  return (paths[0] ?? '').replace(/[^/]*$/, `board-${sum.toString(16).padStart(8, '0')}.jpg`);
}
