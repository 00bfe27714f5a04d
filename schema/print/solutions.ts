// The back of a book: solutions in order, in rows, as many to a page as can still be read.
import type { Region } from '../images/pixels.ts';
import { drawNumber, type Entry, fitted, HEADING_HEIGHT } from './frame.ts';
import { MUTED, type Sheet, SMALL_TEXT, type Solution } from './printer.ts';
import type { Typeface } from './typeface.ts';

const GAP = 5;
const LABEL = 6.5;
/** About the width of a column. */
const COLUMN = 56;
/** The share of its size that a solution may give up to its neighbours. */
const YIELDS = 0.2;
const NOTE = { size: SMALL_TEXT, colour: MUTED };
const NOTE_LINE = 3.1;

interface Item {
  entry: Entry;
  number: number;
  label: string;
  solution: Solution;
}

/** With its place in a row, and the height that it takes, label and note included. */
interface Placed extends Item {
  place: Omit<Region, 'top'>;
  room: number;
  note: string[];
  height: number;
}

export function shelveSolutions(
  entries: Entry[],
  body: Region,
  typeface: Typeface,
): { entries: Entry[]; draw(sheet: Sheet): void }[] {
  // These pages have no heading.
  const height = body.height + HEADING_HEIGHT;
  const items = entries.flatMap((entry, index) =>
    entry.layouts[0].solutions.map((solution, part, { length }) => ({
      entry,
      number: index + 1,
      label: length > 1 ? `${entry.title} (${part + 1}/${length})` : entry.title,
      solution,
    })),
  );
  const pages: Placed[][][] = [];
  for (const row of rowsOf(items, body.width, height, typeface)) {
    const last = pages.at(-1);
    if (last && heightOf([...last, row]) <= height) last.push(row);
    else pages.push([row]);
  }
  return pages.map((rows) => ({
    entries: rows.flat().map(({ entry }) => entry),
    draw(sheet): void {
      const gap = GAP + Math.min(6 * GAP, (height - heightOf(rows)) / rows.length);
      let top = sheet.body.top - HEADING_HEIGHT;
      for (const row of rows) {
        for (const placed of row) drawSolution(sheet, placed, top);
        top += heightOf([row]) + gap;
      }
    },
  }));
}

function sum(lengths: number[]): number {
  return lengths.reduce((total, length) => total + length + GAP, -GAP);
}

function heightOf(rows: Placed[][]): number {
  return sum(rows.map((row) => Math.max(...row.map(({ height }) => height))));
}

function rowsOf(items: Item[], width: number, height: number, typeface: Typeface): Placed[][] {
  const columns = Math.max(2, Math.min(3, Math.floor((width + GAP) / (COLUMN + GAP))));
  const column = (width + GAP) / columns - GAP;
  // A solution gives up a little height if that makes room for one more row.
  const shelves = Math.max(1, Math.floor((height + GAP) / (column * (1 - YIELDS) + LABEL + GAP)));
  const tall = Math.min(column, Math.floor((height + GAP) / shelves - GAP - LABEL));
  const least = ({ solution }: Item): number =>
    Math.min(width, Math.max(solution.width, column * (1 - YIELDS)));
  const wanted = (item: Item): number => Math.max(least(item), column);
  const rows: Item[][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && last.length < columns && sum([...last, item].map(least)) <= width) last.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => {
    const [tight, loose] = [sum(row.map(least)), sum(row.map(wanted))];
    const share = loose > tight ? Math.min(1, (width - tight) / (loose - tight)) : 1;
    let left = 0;
    return row.map((item): Placed => {
      const room = least(item) + (wanted(item) - least(item)) * share;
      const { solution } = item;
      const note = solution.note ? typeface.wrap(solution.note, room, NOTE) : [];
      const text = LABEL + (note.length > 0 ? note.length * NOTE_LINE + 1 : 0);
      const size = fitted(solution, {
        width: room,
        height: Math.min(height - text, Math.max(solution.height, tall)),
      });
      const place = { ...size, left };
      left += room + GAP;
      return { ...item, place, room, note, height: text + size.height };
    });
  });
}

function drawSolution(
  sheet: Sheet,
  { number, label, solution, place, room, note }: Placed,
  top: number,
): void {
  const [left, y, size] = [sheet.body.left + place.left, top + 3.6, 3.3];
  const indent = drawNumber(sheet, number, left, y, size) + 1.5;
  sheet.text(label, { x: left + indent, y }, { size, bold: true, maxWidth: room - indent });
  solution.draw(sheet, { ...place, left, top: top + LABEL });
  for (const [index, line] of note.entries())
    sheet.text(line, { x: left, y: top + LABEL + place.height + 0.5 + (index + 1) * NOTE_LINE }, NOTE);
}
