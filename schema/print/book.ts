// A book: a title page, contents, the puzzles between mirrored margins, and their solutions at the back.
// Pages count from 1, so an odd one lies on the right.
import type { Region } from '../images/pixels.ts';
import { coded } from '../messages/coded.ts';
import { type Bound, drawCaption, drawTitle, type Entry, fitted, HEADING_HEIGHT } from './frame.ts';
import { MM_AN_INCH, type Paper } from './paper.ts';
import {
  FAINT,
  INK,
  type Leaf,
  MUTED,
  type PrintSettings,
  SHADE,
  type Sheet,
  type SheetText,
  SMALL_TEXT,
  WHITE,
} from './printer.ts';
import { shelveSolutions } from './solutions.ts';
import type { Typeface } from './typeface.ts';

/** Both side margins together. They share it out by the book's thickness, so the body's width is known beforehand. */
const SIDES = 1.25 * MM_AN_INCH;
const TOP = 13;
const BOTTOM = 22;
/** The lines of the contents. */
const ROW = { least: 4.2, most: 7.5 };
const SMALL = { size: 2.6, colour: MUTED };

/** A page. One with no `footer` has no number either. */
interface Side {
  draw(sheet: Sheet): void;
  footer?: { entry?: Entry };
}

interface Book {
  entries: Entry[];
  title: string;
  author?: string;
  text: SheetText;
  typeface: Typeface;
  /** The pages on which each puzzle and its solution start. */
  puzzleAt: Map<Entry, number>;
  solutionAt: Map<Entry, number>;
}

/** A thicker book swallows more of its inner margin. Each is a little over what print-on-demand services ask. */
function gutterFor(pages: number): number {
  return MM_AN_INCH * (pages <= 500 ? 0.75 : pages <= 700 ? 0.825 : 0.95);
}

export function bookBody({ width, height }: Paper, left = 0): Region {
  const top = TOP + HEADING_HEIGHT;
  return { left, top, width: width - SIDES, height: height - top - BOTTOM };
}

export function bindBook(entries: [Entry, ...Entry[]], settings: PrintSettings, typeface: Typeface): Bound {
  const { paper, answers = 'end' } = settings;
  const [{ text, brand, title: only }] = entries;
  const given = settings.book?.title || brand.title;
  const book: Book = {
    entries,
    title: given || (entries.length === 1 ? only : text.untitledBook),
    author: settings.book?.author ?? brand.author,
    text,
    typeface,
    puzzleAt: new Map(),
    solutionAt: new Map(),
  };
  const body = bookBody(paper);
  const sides: Side[] = [
    { draw: (sheet) => drawTitlePage(sheet, book) },
    { draw: () => {} },
    ...contentsOf(book, body),
  ];
  if (answers !== 'only') for (const index of entries.keys()) addPuzzle(sides, book, index);
  if (answers !== 'none') addSolutions(sides, book, body);
  endSheet(sides, book);

  const gutter = gutterFor(sides.length);
  return {
    pages: sides.map(({ draw, footer }, index) => ({
      size: paper,
      body: bookBody(paper, index % 2 === 0 ? gutter : SIDES - gutter),
      draw(sheet): void {
        draw(sheet);
        if (footer) drawFooter(sheet, book, index + 1, footer.entry);
      },
    })),
    title: book.title,
    author: book.author,
    advice: [coded('printBothSides'), ...(given || entries.length === 1 ? [] : [coded('bookIsUntitled')])],
  };
}

/** Makes the next page a right-hand one. */
function endSheet(sides: Side[], book: Book): void {
  if (sides.length % 2 === 1) sides.push(notesOf(book));
}

function addPuzzle(sides: Side[], book: Book, index: number): void {
  const entry = book.entries[index] as Entry;
  const leaves = [...entry.layouts[0].leaves];
  const startsOnLeft = sides.length % 2 === 1;
  // A page that is cut out must lie on the right. Its frame or backing sheet can face it, which wastes no page.
  if (startsOnLeft && leaves[0]?.isCutOut) leaves.push(leaves.shift() as Leaf);
  // A grid and its clues face each other.
  if (!startsOnLeft && leaves[1]?.continues) sides.push(notesOf(book));
  for (const { caption, isCutOut, draw } of leaves) {
    if (isCutOut) endSheet(sides, book);
    if (!book.puzzleAt.has(entry)) book.puzzleAt.set(entry, sides.length + 1);
    sides.push({
      footer: { entry },
      draw(sheet): void {
        drawTitle(sheet, entry.title, index + 1);
        drawCaption(sheet, book.typeface, caption);
        draw(sheet);
      },
    });
    if (isCutOut)
      sides.push({ footer: {}, draw: (sheet) => drawCentred(sheet, book, entry.text.backOfCutOut) });
  }
}

/** They start overleaf, so that no puzzle faces its own answer. */
function addSolutions(sides: Side[], book: Book, body: Region): void {
  const { entries, text, typeface, solutionAt } = book;
  endSheet(sides, book);
  sides.push({ draw: (sheet) => drawBanner(sheet, book, text.solutions) });
  for (const page of shelveSolutions(entries, body, typeface)) {
    for (const entry of page.entries) if (!solutionAt.has(entry)) solutionAt.set(entry, sides.length + 1);
    sides.push({ footer: {}, draw: page.draw });
  }
}

function notesOf({ text }: Book): Side {
  return {
    footer: {},
    draw(sheet): void {
      const { left, top, width, height } = sheet.body;
      drawTitle(sheet, text.notes);
      for (let y = top; y <= top + height; y += 9)
        sheet.line({ x: left, y }, { x: left + width, y }, { colour: FAINT, width: 0.27 });
    },
  };
}

function drawCentred(sheet: Sheet, { typeface }: Book, text: string): void {
  const { left, top, width, height } = sheet.body;
  const style = { size: 3, colour: MUTED, align: 'centre' } as const;
  for (const [index, line] of typeface.wrap(text, width * 0.7, style).entries())
    sheet.text(line, { x: left + width / 2, y: top + height * 0.42 + index * 4.2 }, style);
}

/** A large text between two rows of tiles. Returns where it ends. */
function drawBanner(sheet: Sheet, { typeface }: Book, text: string): number {
  const { left, top, width, height } = sheet.body;
  const unit = Math.min(width, height * 0.72);
  const tries = [8, 10, 14, 22].map((parts, index) => ({ size: unit / parts, most: 3 + 2 * index }));
  // A size that would break a word is passed over.
  const whole = tries.filter(({ size }) =>
    text.split(/\s/).every((word) => typeface.widthOf(word, { size, bold: true }) <= width),
  );
  const { lines, size } = typeface.wrapWithin(text, width, whole.length > 0 ? whole : tries.slice(-1), true);
  const [tile, step] = [unit / 13, size * 1.18];
  const tall = lines.length * step + 4 * tile;
  const start = Math.max(TOP, top + height * 0.3 - tall / 2);
  for (const [row, y] of [start, start + tall - tile].entries()) {
    for (let place = 0; place < 7; place++) {
      const x = left + width / 2 + (place - 3) * tile * 1.15 - tile / 2;
      const fill = [INK, WHITE, SHADE][(place + row) % 3];
      sheet.box(
        { left: x, top: y, width: tile, height: tile },
        { fill, stroke: { colour: INK, width: 0.4 }, radius: tile / 6 },
      );
    }
  }
  for (const [index, line] of lines.entries()) {
    const at = { x: left + width / 2, y: start + 2 * tile + (index + 0.8) * step };
    sheet.text(line, at, { size, bold: true, align: 'centre', maxWidth: width });
  }
  return start + tall;
}

function drawTitlePage(sheet: Sheet, book: Book): void {
  const { entries, title, author, text, solutionAt, puzzleAt } = book;
  const { left, top, width, height } = sheet.body;
  const unit = Math.min(width, height * 0.72);
  const end = drawBanner(sheet, book, title);
  const centre = (line: string, y: number, size: number, bold = false): void =>
    sheet.text(
      line,
      { x: left + width / 2, y },
      { size: Math.max(SMALL_TEXT, size), bold, align: 'centre', maxWidth: width },
    );
  const count = { puzzles: entries.length };
  const holds =
    puzzleAt.size === 0
      ? text.solutions
      : solutionAt.size === 0
        ? text.puzzleCount(count)
        : text.withSolutions(count);
  centre(holds, end + unit / 8, unit / 24);
  if (author) centre(author, top + height * 0.82, unit / 19, true);
  const logo = entries[0]?.brand.logo;
  if (!logo) return;
  const size = fitted(logo, { width: width / 3, height: height / 9 });
  logo.draw(sheet, { ...size, left: left + (width - size.width) / 2, top: top + height - size.height });
}

function contentsOf(book: Book, { height }: Region): Side[] {
  const { entries, text } = book;
  const count = Math.ceil(entries.length / Math.floor(height / ROW.least));
  const rows = Math.ceil(entries.length / count);
  const step = Math.min(ROW.most, height / rows);
  return Array.from({ length: count }, (_, page) => ({
    footer: {},
    draw(sheet): void {
      drawTitle(sheet, text.contents);
      drawContents(sheet, book, page * rows, rows, step);
    },
  }));
}

function drawContents(sheet: Sheet, book: Book, first: number, rows: number, step: number): void {
  const { entries, text, typeface, puzzleAt, solutionAt } = book;
  const { left, top, width } = sheet.body;
  const size = Math.min(3.7, step * 0.7);
  const columns = [
    { label: text.solution, pages: solutionAt },
    { label: text.page, pages: puzzleAt },
  ].filter(({ pages }) => pages.size > 0);
  const pitch = Math.max(...columns.map(({ label }) => typeface.widthOf(label, SMALL))) + 3;
  const rightOf = (column: number): number => left + width - column * pitch;
  for (const [column, { label }] of columns.entries())
    sheet.text(label, { x: rightOf(column), y: top - 3 }, { ...SMALL, align: 'right' });
  sheet.line({ x: left, y: top - 1.2 }, { x: left + width, y: top - 1.2 }, { colour: INK, width: 0.3 });

  const start = left + size * (0.65 * String(entries.length).length + 0.9);
  const end = rightOf(columns.length - 1) - size * 2.6;
  for (const [row, entry] of entries.slice(first, first + rows).entries()) {
    const y = top + (row + 0.8) * step;
    sheet.text(String(first + row + 1), { x: start - size * 0.8, y }, { size, bold: true, align: 'right' });
    const kind = typeface.widthOf(entry.kindName, SMALL);
    const style = { size, maxWidth: end - start - kind - 4 };
    sheet.text(entry.title, { x: start, y }, style);
    const x = start + typeface.fit(entry.title, style).width + 2;
    sheet.text(entry.kindName, { x, y }, SMALL);
    sheet.line({ x: end, y }, { x: x + kind + 2, y }, { colour: FAINT, width: 0.27, dash: 0.6 });
    for (const [column, { pages }] of columns.entries())
      sheet.text(String(pages.get(entry) ?? ''), { x: rightOf(column), y }, { size, align: 'right' });
  }
}

/** The page's number and the book's title lie at the outer edge, and where to find the solution at the inner. */
function drawFooter(sheet: Sheet, { title, solutionAt }: Book, page: number, entry?: Entry): void {
  const { left, top, width, height } = sheet.body;
  const y = top + height + BOTTOM - 11;
  const [outer, inner, inwards] =
    page % 2 === 1 ? (['right', 'left', -1] as const) : (['left', 'right', 1] as const);
  const edges = { left, right: left + width };
  sheet.text(String(page), { x: edges[outer], y }, { size: 3.3, bold: true, align: outer });
  sheet.text(
    title,
    { x: edges[outer] + inwards * 9, y },
    { ...SMALL, align: outer, maxWidth: width / 2 - 9 },
  );
  if (!entry) return;
  const solution = solutionAt.get(entry);
  if (solution)
    sheet.text(entry.text.solutionOn({ page: solution }), { x: edges[inner], y }, { ...SMALL, align: inner });
  if (entry.credit)
    sheet.text(entry.credit, { x: left, y: y - 5.5 }, { size: SMALL_TEXT, colour: MUTED, maxWidth: width });
}
