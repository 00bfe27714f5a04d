// The grids of a puzzle as its file stores them, and what can be wrong with them.

import type { Fault } from '../../diagnostic.ts';
import { LONGEST_WORD, SHORTEST_WORD, strangerIn, tilesOf } from '../../lists/alphabet.ts';
import { DIRECTIONS, linesOf } from '../../lists/straight-lines.ts';
import { quote } from '../../messages/wording.ts';
import type { WordSearchPuzzle } from '../../puz/puzzle.ts';

const LARGEST_SIDE = 40;

export const codes = {
  'word-unusable': ['error', 'A word cannot be played.'],
  'letters-invalid': ['error', 'The rows of a word search do not make square grids of letters.'],
  'word-not-hidden': ['error', 'A word is not in its grid.'],
} as const;

type Found = Fault<keyof typeof codes>;

/** The rows of each grid, as tiles. A grid has as many rows as its first has letters. */
function rowsByGrid({ letters, language }: WordSearchPuzzle): string[][] {
  const rows = letters.map(({ row }) => tilesOf(row, language));
  const grids: string[][] = [];
  while (rows.length > 0) grids.push(rows.splice(0, Math.max(1, rows[0]?.length ?? 0)));
  return grids;
}

/** One grid as a file stores it. */
export function rowsOf({ side, letters }: { side: number; letters: string[] }): WordSearchPuzzle['letters'] {
  return Array.from({ length: side }, (_, row) => ({
    row: letters.slice(row * side, (row + 1) * side).join(''),
  }));
}

/** The tiles of each grid, row by row. */
export function gridsOf(puzzle: WordSearchPuzzle): string[] {
  return rowsByGrid(puzzle).map((rows) => rows.join(''));
}

/** Each entry's word with its tiles, and its grid counted from 0. */
export function wordsOf({
  entries,
  language,
}: WordSearchPuzzle): { word: string; tiles: string; grid: number }[] {
  return entries.map(({ word, part = 1 }) => ({ word, tiles: tilesOf(word, language), grid: part - 1 }));
}

/** What the list shows in place of an entry's word, if anything. */
export function clueOf({ entries, show }: WordSearchPuzzle, index: number): string | undefined {
  return show === 'words' ? undefined : entries[index]?.clue;
}

export function faults(puzzle: WordSearchPuzzle): Found[] {
  const shape = shapeFault(puzzle);
  if (shape) return [shape];
  const grids = gridsOf(puzzle);
  return wordsOf(puzzle).flatMap(({ word, tiles, grid }, index): Found[] => {
    const at = { key: 'entries', index, field: 'word' };
    if (strangerIn(tiles, puzzle.language) || tiles.length < SHORTEST_WORD || tiles.length > LONGEST_WORD) {
      const message = `${quote(word)} cannot be played: a word is ${SHORTEST_WORD} to ${LONGEST_WORD} letters of its language's alphabet.`;
      return [{ ...at, code: 'word-unusable', message }];
    }
    if (linesOf(grids[grid] ?? '', tiles, DIRECTIONS[puzzle.level]).length > 0) return [];
    const where = grids.length > 1 || grid > 0 ? `grid ${grid + 1}` : 'the grid';
    const message = `${quote(word)} is not in ${where}, in any direction of the level "${puzzle.level}". Correct it, or change the list and make the puzzle again.`;
    return [{ ...at, code: 'word-not-hidden', message }];
  });
}

function shapeFault(puzzle: WordSearchPuzzle): Found | undefined {
  let index = 0;
  const fault = (message: string): Found => ({
    key: 'letters',
    index,
    field: 'row',
    code: 'letters-invalid',
    message,
  });
  for (const rows of rowsByGrid(puzzle)) {
    const side = rows[0]?.length ?? 0;
    if (side < SHORTEST_WORD || side > LARGEST_SIDE)
      return fault(`A grid has ${SHORTEST_WORD} to ${LARGEST_SIDE} letters a side, not ${side}.`);
    if (rows.length < side)
      return fault(
        `A grid is square, so this row of ${side} letters starts ${side} rows, not ${rows.length}.`,
      );
    for (const row of rows) {
      const stranger = strangerIn(row, puzzle.language);
      if (stranger) return fault(`${quote(stranger)} is not a letter of the puzzle's language.`);
      if (row.length !== side)
        return fault(`This row has ${row.length} letters, and its grid's first has ${side}.`);
      index++;
    }
  }
  return undefined;
}
