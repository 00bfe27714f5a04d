// What the readers of other programs' files have in common: a plain grid, and how it becomes a puzzle's keys.
import { InputError } from '../../../errors.ts';
import { UNNAMED } from '../../../lists/alphabet.ts';
import { type Coded, coded } from '../../../messages/coded.ts';
import type { CrosswordEntry, CrosswordPuzzle } from '../../../puz/puzzle.ts';
import {
  DIRECTIONS,
  type Direction,
  keyOf,
  LONGEST_SIDE,
  LONGEST_SQUARE,
  type Spot,
  stepFrom,
  textsOf,
} from '../grid.ts';
import schema from '../keys.schema.json' with { type: 'json' };

export interface Cell {
  text: string;
  isCircled: boolean;
}

/** Row by row. A block is undefined. */
export type Cells = (Cell | undefined)[][];

/** Two or more open squares in a line. Its row and column count from 0. */
export interface Run extends Spot {
  number: number;
  direction: Direction;
  cells: Cell[];
}

export interface Imported {
  cells: Cells;
  /** Each run with its clue, and with its true spelling if the file gives one. */
  runs: (Run & { clue: string; spelling?: string })[];
  texts: Partial<Record<'title' | 'author' | 'credit' | 'notes' | 'message', string>>;
  language?: string;
  warnings: Coded[];
}

const { entries: ENTRIES, circles: CIRCLES } = schema.properties;

export const LONGEST_CLUE: number = ENTRIES.items.properties.clue.maxLength;
/** Of all clues together, so that the puzzle stays within the size of a .puz file. */
const MOST_CLUE_CHARACTERS = 40_000;
const LONGEST_TEXTS = { title: 200, author: 200, credit: 1000, notes: 2000, message: 2000 };

export function refuse(reason: Coded): never {
  throw new InputError(reason);
}

export function checkSize(columns: number, rows: number): void {
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0)) refuse(coded('crosswordDamaged'));
  if (Math.max(columns, rows) > LONGEST_SIDE)
    refuse(coded('crosswordTooWide', { columns, rows, limit: LONGEST_SIDE }));
}

/** Numbered in the usual way, and in that order, with across before down. */
export function runsIn(cells: Cells): Run[] {
  const cellAt = ({ row, column }: Spot): Cell | undefined => cells[row]?.[column];
  let number = 0;
  return spotsIn(cells).flatMap((spot) => {
    const starting = DIRECTIONS.flatMap((direction) => {
      if (cellAt(stepFrom(spot, direction, -1))) return [];
      const run: Cell[] = [];
      for (let cell = cellAt(spot); cell; cell = cellAt(stepFrom(spot, direction, run.length)))
        run.push(cell);
      return run.length > 1 ? { ...spot, direction, cells: run } : [];
    });
    if (starting.length > 0) number++;
    return starting.map((run) => ({ ...run, number }));
  });
}

function spotsIn(cells: Cells): Spot[] {
  return cells.flatMap((line, row) => line.flatMap((cell, column) => (cell ? { row, column } : [])));
}

type Keys = Pick<CrosswordPuzzle, 'entries' | 'circles' | 'language' | keyof Imported['texts']>;

export function keysOf(imported: Imported, askedLanguage?: string): { keys: Keys; warnings: Coded[] } {
  const { cells, runs } = imported;
  const spots = spotsIn(cells);
  const inWords = new Set(
    runs.flatMap((run) => run.cells.map((_, step) => keyOf(stepFrom(run, run.direction, step)))),
  );
  if (runs.length === 0 || inWords.size < spots.length) refuse(coded('crosswordUnclued'));
  const circles = spots.filter(({ row, column }) => cells[row]?.[column]?.isCircled);
  const clues = runs.map(({ clue }) => oneLine(clue));
  const isTooLarge =
    runs.length > ENTRIES.maxItems ||
    circles.length > CIRCLES.maxItems ||
    clues.join('').length > MOST_CLUE_CHARACTERS;
  if (isTooLarge) refuse(coded('crosswordTooLarge', { limit: ENTRIES.maxItems }));

  // English tiles would drop the accents that the setter put in the grid.
  const hasAccents = runs.some((run) => run.cells.some(({ text }) => /[^\0-\x7f\P{L}]/u.test(text)));
  const language = askedLanguage ?? imported.language ?? (hasAccents ? UNNAMED : undefined);
  const warnings = [...imported.warnings];
  const entries = runs.map((run, index): CrosswordEntry => {
    const { number, direction, row, column } = run;
    const clue = clues[index] as string;
    if (clue.length > LONGEST_CLUE)
      refuse(coded('importedClueTooLong', { number, direction, limit: LONGEST_CLUE }));
    if (clue === '') warnings.push(coded('importedClueEmpty', { number, direction }));
    return { word: wordOf(run, language), clue: clue || '—', row: row + 1, column: column + 1, direction };
  });
  const texts = Object.entries(LONGEST_TEXTS).flatMap(([key, limit]) => {
    const text = [...oneLine(imported.texts[key as keyof typeof LONGEST_TEXTS] ?? '')];
    if (text.length > limit) warnings.push(coded('importedTextCut', { key, limit }));
    return text.length > 0 ? [[key, text.slice(0, limit).join('').trim()]] : [];
  });
  const keys = {
    ...Object.fromEntries(texts),
    ...(language && { language }),
    entries,
    ...(circles.length > 0 && {
      circles: circles.map(({ row, column }) => ({ row: row + 1, column: column + 1 })),
    }),
  };
  return { keys, warnings };
}

function wordOf(
  { cells, spelling = '', number, direction }: Imported['runs'][number],
  language?: string,
): string {
  const written = cells.map(({ text }) =>
    /^\p{L}$|^[!-~]$/u.test(text) && textsOf(text, language).length === 1 ? text : `[${text}]`,
  );
  const word = written.join('');
  const texts = textsOf(word, language);
  const isUsable = (text: string): boolean => text.length <= LONGEST_SQUARE && !/[[\]\s\p{C}]/u.test(text);
  const fits = (one: string): boolean => one.length <= ENTRIES.items.properties.word.maxLength;
  if (texts.length !== cells.length || !texts.every(isUsable) || !fits(word))
    refuse(coded('importedSquareUnusable', { number, direction, limit: LONGEST_SQUARE }));
  const spelled = oneLine(spelling);
  return fits(spelled) && textsOf(spelled, language).join('\n') === texts.join('\n') ? spelled : word;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
}
