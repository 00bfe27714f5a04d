/** @needs site */

// A crossword on paper: the grid, with its clues and any word bank below it or on further pages, and then the key.
import { InputError } from '../../../errors.ts';
import type { Region } from '../../../images/pixels.ts';
import { baseOf, capitals } from '../../../lists/alphabet.ts';
import { coded } from '../../../messages/coded.ts';
import { quote } from '../../../messages/wording.ts';
import {
  CAPITALS,
  INK,
  MUTED,
  type Pages,
  type Point,
  type Printed,
  type Printer,
  type PrintJob,
  SHADE,
  type Sheet,
  SMALL_TEXT,
  type Solution,
  WHITE,
} from '../../../print/printer.ts';
import type { CrosswordEntry, CrosswordPuzzle } from '../../../puz/puzzle.ts';
import { clueOf, DIRECTIONS, type Grid, gridOf, hasBlocks, inClueOrder } from '../grid.ts';
import { entriesOf } from '../make/layout.ts';

/** In millimetres. A square is `cramped` for a pen below that size, and never shrinks below `least` to save a page. */
const SQUARE = { largest: 12, least: 6, cramped: 5 };
/** The last is 8 pt. */
const TEXT_SIZES = [3.9, 3.5, 3.1, 2.83];
const LINE = 1.32;
const GAP = 6;

/** In text sizes: the narrowest column, and the room for a clue's number. */
const COLUMN = 15;
const INDENT = 2.2;
/** A letter's size as a share of its square, in a key and in a book's small solution. */
const LETTER = { key: 0.55, solution: 0.76 };
/** So many layouts in a row that are not new, or lose a word, end the search for another. */
const MOST_MISSES = 40;

/** A clue, a heading or a run of text. */
interface Paragraph {
  text: string;
  number?: number;
  isHeading?: boolean;
}

/** A paragraph broken into lines, and given its place from the top left corner of a page's body. */
interface Placed extends Paragraph {
  lines: string[];
  page: number;
  x: number;
  y: number;
}

interface Plan {
  square: number;
  size: number;
  placed: Placed[];
}

export const printer: Printer<CrosswordPuzzle> = {
  nameIn: ({ crosswordSheets }) => crosswordSheets.name,
  print,
  otherLayouts,
};

async function* otherLayouts({ puzzle }: PrintJob<CrosswordPuzzle>): AsyncGenerator<CrosswordPuzzle> {
  // One with no seed was laid out by its author.
  if (puzzle.seed === undefined) return;
  const shapeOf = (entries: CrosswordEntry[]): string =>
    inClueOrder(entries)
      .map(({ word, row, column, direction }) => [word, row, column, direction])
      .join();
  const seen = new Set([shapeOf(puzzle.entries)]);
  for (let seed = puzzle.seed + 1, misses = 0; misses < MOST_MISSES; seed++) {
    // A short list has few tight layouts, so each miss settles for a looser one.
    const laid = entriesOf(puzzle.entries, puzzle.language, seed, 1 / 3 ** misses);
    const entries = [laid, laid.map(mirrored)].find((one) => !seen.has(shapeOf(one)));
    if (entries?.length !== puzzle.entries.length) {
      misses++;
      continue;
    }
    misses = 0;
    seen.add(shapeOf(entries));
    yield { ...puzzle, entries, circles: undefined };
  }
}

function mirrored({ row, column, direction, ...rest }: CrosswordEntry): CrosswordEntry {
  return { ...rest, row: column, column: row, direction: direction === 'down' ? 'across' : 'down' };
}

async function print({ puzzle, options }: PrintJob<CrosswordPuzzle>, pages: Pages): Promise<Printed> {
  const grid = gridOf(puzzle);
  const { language } = puzzle;
  const texts = pages.messages.crosswordSheets;
  const letters = grid.squares.map(({ text }) => capitals(text, language));
  const bank = options.bank
    ? grid.words.map(({ spelling }) => spelling).sort(new Intl.Collator(baseOf(language)).compare)
    : [];
  for (const { spelling, clue, squares } of grid.words) {
    const answer = squares.map((square) => letters[square]).join('');
    checkFont(spelling, options.bank ? answer + spelling : answer, pages);
    // A sign that the font lacks is only warned of, unless it is the whole clue.
    for (const word of clue.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [clue]) checkFont(word, word, pages);
  }

  const paragraphs: Paragraph[] = [
    ...(puzzle.notes ? [{ text: puzzle.notes }] : []),
    ...DIRECTIONS.flatMap((way) => {
      const words = grid.words.filter(({ direction }) => direction === way);
      const clues = words.map((word) => ({ text: clueOf(word), number: word.number }));
      return clues.length > 0 ? [{ text: texts[way], isHeading: true }, ...clues] : [];
    }),
    ...(bank.length > 0 ? [{ text: texts.wordBank, isHeading: true }, { text: bank.join(', ') }] : []),
  ];
  const plan = planPages(grid, paragraphs, pages);
  const caption = puzzle.author ? texts.solveBy({ author: puzzle.author }) : texts.solve;
  for (let page = 0; page < pageCount(plan); page++) {
    pages.add({
      ...(page === 0 ? { caption, asksName: true } : { caption: texts.moreClues, continues: true }),
      draw(sheet): void {
        if (page === 0) drawNumbered(sheet, grid, plan.square);
        for (const paragraph of plan.placed)
          if (paragraph.page === page) drawParagraph(sheet, paragraph, plan.size);
      },
    });
  }
  const largest = largestSquare(grid, pages);
  pages.add({
    caption: pages.text.answerKey,
    isKey: true,
    draw: (sheet) => drawNumbered(sheet, grid, largest, letters),
  });
  pages.addSolution(solutionOf(grid, letters));

  const millimetres = Number(plan.square.toFixed(1));
  return {
    summary: coded('printedCrossword', {
      words: grid.words.length,
      size: `${grid.columns}×${grid.rows}`,
      millimetres,
    }),
    warnings: plan.square < SQUARE.cramped ? [coded('smallSquares', { millimetres })] : [],
  };
}

function checkFont(word: string, printed: string, pages: Pages): void {
  const letter = pages.lacks(printed);
  if (letter) throw new InputError(coded('fontLacks', { word: quote(word), letter: quote(letter) }));
}

function largestSquare({ rows, columns }: Grid, pages: Pages): number {
  const { width, height } = pages.bodySize(false);
  return Math.min(SQUARE.largest, width / columns, height / rows);
}

function pageCount({ placed }: Plan): number {
  return (placed.at(-1)?.page ?? 0) + 1;
}

/** One page if smaller squares and text allow it. Otherwise the grid is as large as it can be, and the clues run on. */
function planPages(grid: Grid, paragraphs: Paragraph[], pages: Pages): Plan {
  const largest = largestSquare(grid, pages);
  const least = Math.min(largest, SQUARE.least);
  const planFor = (square: number, size: number): Plan => ({
    square,
    size,
    placed: flow(paragraphs, size, square * grid.rows + GAP, pages),
  });
  for (let step = 0; step <= 8; step++) {
    const size = TEXT_SIZES[Math.min(Math.floor(step / 2.5), TEXT_SIZES.length - 1)] as number;
    const plan = planFor(Math.max(least, largest - ((largest - least) * step) / 6), size);
    if (pageCount(plan) > 1) continue;
    // Smaller text may have made room for larger squares.
    for (let square = largest; square > plan.square; square -= 0.5) {
      const larger = planFor(square, size);
      if (pageCount(larger) === 1) return larger;
    }
    return plan;
  }
  return planFor(largest, TEXT_SIZES[1] as number);
}

/** Fills column after column, from `start` on the first page and from the top on the others. */
function flow(paragraphs: Paragraph[], size: number, start: number, pages: Pages): Placed[] {
  const { width, height } = pages.bodySize(false);
  const columns = Math.max(1, Math.min(3, Math.floor((width + GAP) / (COLUMN * size + GAP))));
  const pitch = (width + GAP) / columns;
  const line = size * LINE;
  // A long run of text may be split between columns. A clue never is.
  const blocks = paragraphs.flatMap((paragraph) => {
    const lines = pages.wrap(paragraph.text, pitch - GAP - (paragraph.number ? INDENT * size : 0), { size });
    return paragraph.number ? { ...paragraph, lines } : lines.map((one) => ({ ...paragraph, lines: [one] }));
  });

  function fill(bottom: number, second?: Paragraph): Placed[] {
    let column = 0;
    const topOf = (): number => (column < columns ? start : 0);
    let y = topOf();
    return blocks.map((block, index) => {
      if (block === second && column === 0) [column, y] = [1, start];
      if (y > topOf()) y += block.isHeading ? 0.9 * line : block.number ? 0.25 * line : 0;
      const lines =
        block.lines.length + (block.isHeading ? (blocks[index + 1]?.lines.length ?? 0) + 0.25 : 0);
      while (y + lines * line > (column < columns ? bottom : height) && y > 0) {
        column++;
        y = topOf();
      }
      const placed = { ...block, page: Math.floor(column / columns), x: (column % columns) * pitch, y };
      y += block.lines.length * line;
      return placed;
    });
  }
  // Across and Down are easiest to find side by side.
  const sideBySide = columns === 2 ? fill(height, blocks.filter(({ isHeading }) => isHeading)[1]) : [];
  if (sideBySide.at(-1)?.page === 0 && sideBySide.some(({ x }) => x > 0)) return sideBySide;
  // The shortest columns that keep to one page come out even.
  for (let bottom = start + line; bottom < height; bottom += line) {
    const placed = fill(bottom);
    if (placed.at(-1)?.page === 0) return placed;
  }
  return fill(height);
}

function drawParagraph(sheet: Sheet, { lines, number, isHeading, x, y }: Placed, size: number): void {
  const left = sheet.body.left + x;
  const baseline = sheet.body.top + y + size;
  if (number)
    sheet.text(
      String(number),
      { x: left + (INDENT - 0.5) * size, y: baseline },
      { size, bold: true, align: 'right' },
    );
  for (const [index, text] of lines.entries()) {
    const at = { x: left + (number ? INDENT * size : 0), y: baseline + index * size * LINE };
    sheet.text(text, at, { size: isHeading ? size * 1.15 : size, bold: isHeading });
  }
}

/** At the top of a page. With `letters` it is the key. */
function drawNumbered(sheet: Sheet, grid: Grid, side: number, letters?: string[]): void {
  const { body } = sheet;
  const [width, height] = [grid.columns * side, grid.rows * side];
  const frame = { left: body.left + (body.width - width) / 2, top: body.top, width, height };
  const corners = drawSquares(sheet, grid, frame);
  // 7 pt, unless that would fill the square.
  const small = Math.min(SMALL_TEXT, side * 0.45);
  for (const [index, { x, y }] of corners.entries()) {
    const number = grid.squares[index]?.number;
    if (number) sheet.text(String(number), { x: x + side * 0.06, y: y + small * 0.95 }, { size: small });
    if (letters) drawLetter(sheet, letters[index] as string, { x, y: y + side * 0.1 }, side, LETTER.key);
  }
}

/** It has no room for numbers. */
function solutionOf(grid: Grid, letters: string[]): Solution {
  const least = SMALL_TEXT / LETTER.solution;
  return {
    width: grid.columns * least,
    height: grid.rows * least,
    draw(sheet, place): void {
      for (const [index, corner] of drawSquares(sheet, grid, place).entries())
        drawLetter(sheet, letters[index] as string, corner, place.width / grid.columns, LETTER.solution);
    },
  };
}

/** Returns the top left corner of each. */
function drawSquares(sheet: Sheet, grid: Grid, frame: Region): Point[] {
  const side = frame.width / grid.columns;
  const stroke = { colour: INK, width: 0.27 };
  // Without a tint, a gap that words enclose would look like a square.
  sheet.box(frame, hasBlocks(grid) ? { fill: INK, stroke: { ...stroke, width: 0.6 } } : { fill: SHADE });
  return grid.squares.map(({ row, column, isCircled }) => {
    const [left, top] = [frame.left + column * side, frame.top + row * side];
    const middle = { x: left + side / 2, y: top + side / 2 };
    sheet.box({ left, top, width: side, height: side }, { fill: WHITE, stroke });
    if (isCircled) sheet.ring(middle, middle, side * 0.47, { colour: MUTED, width: 0.2 });
    return { x: left, y: top };
  });
}

/** Or the several letters of a rebus. */
function drawLetter(sheet: Sheet, text: string, { x, y }: Point, side: number, share: number): void {
  const size = side * Math.min(share, 1.1 / text.length);
  sheet.text(
    text,
    { x: x + side / 2, y: y + (side + size * CAPITALS) / 2 },
    { size, bold: true, align: 'centre' },
  );
}
