// A crossword's entries as numbered squares and words, for the board, the sheet and the checks alike.
import { lengthsOf, tilesOf } from '../../lists/alphabet.ts';
import type { CrosswordEntry, CrosswordPuzzle } from '../../puz/puzzle.ts';

export type Direction = CrosswordEntry['direction'];

export const DIRECTIONS: readonly Direction[] = ['across', 'down'];

/** The most squares each way, and the most characters in one. The kind's schemas have the same limits. */
export const LONGEST_SIDE = 64;
export const LONGEST_SQUARE = 12;

export interface Spot {
  row: number;
  column: number;
}

/** Its row and column count from 0, at the edge of what the entries cover. */
export interface Square extends Spot {
  /** One tile, or several in a rebus. */
  text: string;
  number?: number;
  isCircled: boolean;
  /** The words through it, by their place in `Grid.words`. */
  words: Partial<Record<Direction, number>>;
}

export interface Word {
  number: number;
  direction: Direction;
  /** As it is written outside the grid. */
  spelling: string;
  clue: string;
  /** The length of each part of a phrase, such as "4,5" or "3-2-4". A single word has none. */
  parts?: string;
  /** By their place in `Grid.squares`. */
  squares: number[];
}

export interface Grid {
  rows: number;
  columns: number;
  /** The open ones, in reading order. */
  squares: Square[];
  /** Across and then down, each by number. */
  words: Word[];
}

/** What fills each square of a word. Spaces and hyphens take none, and whatever is in square brackets takes one. */
export function textsOf(word: string, language = 'en'): string[] {
  return word
    .split(/\[([^[\]]+)\]/)
    .flatMap((part, index) => (index % 2 ? tilesOf(part, language) || part : [...tilesOf(part, language)]));
}

export function squaresOf(
  { word, row, column, direction }: CrosswordEntry,
  language?: string,
): (Spot & { text: string })[] {
  return textsOf(word, language).map((text, step) => ({
    text,
    ...stepFrom({ row, column }, direction, step),
  }));
}

export function stepFrom({ row, column }: Spot, direction: Direction, steps: number): Spot {
  return direction === 'down' ? { row: row + steps, column } : { row, column: column + steps };
}

export function keyOf({ row, column }: Spot): string {
  return `${row}/${column}`;
}

export function inReadingOrder(a: Spot, b: Spot): number {
  return a.row - b.row || a.column - b.column;
}

/** Across and then down, as clues are listed. */
export function inClueOrder(entries: readonly CrosswordEntry[]): CrosswordEntry[] {
  return DIRECTIONS.flatMap((way) =>
    entries.filter(({ direction }) => direction === way).sort(inReadingOrder),
  );
}

/** For a puzzle with no error. */
export function gridOf(puzzle: Pick<CrosswordPuzzle, 'entries' | 'circles' | 'language'>): Grid {
  const { language, circles = [] } = puzzle;
  const entries = inClueOrder(puzzle.entries);
  const top = Math.min(...entries.map(({ row }) => row));
  const left = Math.min(...entries.map(({ column }) => column));
  const covered = entries.map((entry) => squaresOf(entry, language));
  const open = [...new Map(covered.flat().map((square) => [keyOf(square), square])).values()].sort(
    inReadingOrder,
  );
  const places = new Map(open.map((square, place) => [keyOf(square), place]));
  const starts = new Set(entries.map(keyOf));
  const circled = new Set(circles.map(keyOf));

  let count = 0;
  const squares = open.map(
    (square): Square => ({
      row: square.row - top,
      column: square.column - left,
      text: square.text,
      number: starts.has(keyOf(square)) ? ++count : undefined,
      isCircled: circled.has(keyOf(square)),
      words: {},
    }),
  );
  const words = entries.map(({ word, clue, direction }, index): Word => {
    const own = covered[index]?.map((square) => places.get(keyOf(square)) as number) ?? [];
    for (const place of own) (squares[place] as Square).words[direction] = index;
    const number = squares[own[0] as number]?.number as number;
    return {
      number,
      direction,
      spelling: word.replace(/[[\]]/g, ''),
      clue,
      parts: partsOf(word, language),
      squares: own,
    };
  });
  return {
    rows: Math.max(...squares.map(({ row }) => row)) + 1,
    columns: Math.max(...squares.map(({ column }) => column)) + 1,
    squares,
    words,
  };
}

function partsOf(word: string, language?: string): string | undefined {
  return word.includes('[') || !/[\s\p{Pd}]/u.test(word) ? undefined : lengthsOf(word, language);
}

/** A clue as a solver reads it. The grid hides where the words of a phrase end, so the clue says it. */
export function clueOf({ clue, parts }: Word): string {
  return parts ? `${clue} (${parts})` : clue;
}

/** A newspaper's grid is drawn with black squares. One made from a list is mostly gaps, and is drawn without. */
export function hasBlocks({ rows, columns, squares }: Grid): boolean {
  return squares.length / (rows * columns) > 0.68;
}
