// A word search on paper: a grid over its list, on a page of any size, and then its key.
import { InputError } from '../errors.ts';
import type { Region } from '../images/pixels.ts';
import { baseOf, capitals, lengthsOf } from '../lists/alphabet.ts';
import type { HiddenWords } from '../lists/hide-words.ts';
import type { Pair } from '../lists/rows.ts';
import type { Level } from '../lists/straight-lines.ts';
import { type Coded, coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import {
  CAPITALS,
  FAINT,
  INK,
  type Leaf,
  MUTED,
  type Pages,
  type Point,
  SHADE,
  type Sheet,
  SMALL_TEXT,
  type Solution,
  TINT,
  WHITE,
} from './printer.ts';

const LARGEST_CELL = 15;
const SMALLEST_CELL = 5.5;
const PADDING = 3;
/** Text sizes to try, in millimetres. The last is 7 points. */
const TEXT_SIZES = [4.2, 3.8, 3.4, 3, 2.7, 2.5];
/** In a book's small solution: a letter's size as a share of its cell, and the padding. */
const SOLUTION = { letter: 0.7, padding: 0.8 };
/** As a share of a cell. Any wider, and the rings of neighbouring diagonals would overlap. */
const RING = 0.33;

/** A grid and what its list shows. A word that has a clue here is not shown until the key. */
export interface Search extends HiddenWords {
  list: (Pair & { tiles: string })[];
}

/** Only a list with clues is numbered. */
interface Item {
  number?: string;
  text: string;
}

/** A list as it is set: each item is lines of text beside a tick box and its number. */
interface Setting {
  size: number;
  /** The room that the box and the number take. */
  indent: number;
  columns: (Item & { lines: string[] })[][];
  height: number;
}

/** Adds each grid with its key and its solution. Returns a summary. */
export function drawSearches(
  pages: Pages,
  searches: Search[],
  level: Level,
  language: string | undefined,
): Coded {
  const shown = searches.map((search) => asShown(search, pages, language));
  const partOf = (index: number): string =>
    searches.length > 1 ? `${pages.text.partOf({ part: index + 1, parts: searches.length })} ` : '';
  for (const [index, search] of shown.entries()) {
    const hasClues = search.list.some(({ clue }) => clue);
    const task = pages.text[hasClues ? 'solveClues' : 'findWords']({ level });
    const listed = (textOf: (pair: Pair) => string): Item[] =>
      search.list.map((pair, place) => ({
        number: hasClues ? `${place + 1}.` : undefined,
        text: textOf(pair),
      }));
    const items = listed(({ word, clue }) => (clue ? `${clue}\u00a0(${lengthsOf(word, language)})` : word));
    addPages(pages, { caption: partOf(index) + task, asksName: true }, search, items);
    const answers = listed(({ word }) => word);
    addPages(pages, { caption: partOf(index) + pages.text.answerKey, isKey: true }, search, answers);
    const note = answers.map(({ number, text }) => `${number}\u00a0${text}`).join(', ');
    pages.addSolution({ ...solutionOf(search), note: hasClues ? note : undefined });
  }
  const words = searches.reduce((sum, { list }) => sum + list.length, 0);
  const size = `${searches[0]?.side}×${searches[0]?.side}`;
  if (searches.length > 1) return coded('manySearches', { words, searches: searches.length, level });
  return words > 1 ? coded('oneSearch', { words, size, level }) : coded('oneWord', { size, level });
}

/** Throws an InputError rather than leave a letter out. */
function asShown(search: Search, pages: Pages, language: string | undefined): Search {
  const list = search.list.map(({ word, clue, tiles }) => {
    // "ĳ" is "ij" to a reader, and to the font.
    const spelled = word.normalize('NFKC').replaceAll('ʼ', '’');
    // An emoji in a clue is only left out, with a warning, unless it is the whole clue.
    const texts = [spelled, capitals(tiles, language), clue?.replace(/[^\p{L}\p{N}]/gu, '') || clue];
    const letter = pages.lacks(texts.join(''));
    if (letter) throw new InputError(coded('fontLacks', { word: quote(word), letter: quote(letter) }));
    return { word: spelled, clue, tiles };
  });
  const { compare } = new Intl.Collator(baseOf(language));
  return {
    side: search.side,
    places: search.places,
    letters: search.letters.map((letter) => capitals(letter, language)),
    // Clues keep their order, since that of the alphabet would give their words away.
    list: list.some(({ clue }) => clue) ? list : list.sort((a, b) => compare(a.word, b.word)),
  };
}

function addPages(pages: Pages, heading: Omit<Leaf, 'draw'>, search: Search, items: Item[]): void {
  const { caption, isKey = false } = heading;
  const { width, height } = pages.bodySize(false);
  const frameFor = (cell: number): number => Math.min(width, cell * search.side + 2 * PADDING);
  const settings = TEXT_SIZES.map((size) => setList(pages, items, size, width));
  const fitting = (cell: number, some = settings): Setting | undefined =>
    some.find((setting) => frameFor(cell) + 2 * PADDING + setting.height <= height);
  // Large print gives way to a large grid, and the grid only then to small print.
  const setting =
    fitting(LARGEST_CELL * 0.7, settings.slice(0, 3)) ??
    fitting(LARGEST_CELL / 2, settings.slice(2)) ??
    fitting(SMALLEST_CELL);
  const outer = Math.min(frameFor(LARGEST_CELL), height - (setting ? setting.height + 2 * PADDING : 0));
  pages.add({
    ...heading,
    draw(sheet): void {
      drawGrid(sheet, search, outer, isKey);
      if (setting) drawList(sheet, setting, sheet.body.top + outer + 2 * PADDING);
    },
  });
  if (setting) return;
  // Long clues, or a small page: the list takes pages of its own.
  for (let rest = items; rest.length > 0; ) {
    const settingOf = (count: number): Setting =>
      setList(pages, rest.slice(0, count), TEXT_SIZES[3] as number, width);
    let count = rest.length;
    while (count > 1 && settingOf(count).height > height) count--;
    const part = settingOf(count);
    pages.add({ caption, isKey, continues: true, draw: (sheet) => drawList(sheet, part, sheet.body.top) });
    rest = rest.slice(count);
  }
}

/** The size of a cell in `frame`, the middle of each, and the two ends of each word. */
function measure(
  { side, places }: Search,
  frame: Region,
  padding: number,
): { cell: number; middleOf(index: number): Point; ends: [Point, Point][] } {
  const cell = (frame.width - 2 * padding) / side;
  const middleOf = (index: number): Point => ({
    x: frame.left + padding + ((index % side) + 0.5) * cell,
    y: frame.top + padding + (Math.floor(index / side) + 0.5) * cell,
  });
  const ends = [...places.values()].map(
    (cells) => [cells[0], cells.at(-1)].map((end) => middleOf(end as number)) as [Point, Point],
  );
  return { cell, middleOf, ends };
}

function drawGrid(sheet: Sheet, search: Search, outer: number, isKey: boolean): void {
  const { body } = sheet;
  const frame = { left: body.left + (body.width - outer) / 2, top: body.top, width: outer, height: outer };
  const { cell, middleOf, ends } = measure(search, frame, PADDING);
  sheet.box(frame, { stroke: { colour: INK, width: 0.6 }, radius: 5 });
  if (isKey) {
    const radius = cell * RING;
    for (const [from, to] of ends) sheet.line(from, to, { colour: TINT, width: 2 * radius });
    for (const [from, to] of ends) sheet.ring(from, to, radius, { colour: MUTED, width: 0.3 });
  }
  drawLetters(sheet, search, middleOf, cell * (isKey ? 0.46 : 0.56), isKey);
}

function solutionOf(search: Search): Solution {
  const least = (search.side * SMALL_TEXT) / SOLUTION.letter + 2 * SOLUTION.padding;
  return {
    width: least,
    height: least,
    draw(sheet, place): void {
      const { cell, middleOf, ends } = measure(search, place, SOLUTION.padding);
      sheet.box(place, { stroke: { colour: INK, width: 0.35 }, radius: 2 });
      for (const [from, to] of ends) sheet.line(from, to, { colour: SHADE, width: cell * 0.76 });
      for (const [from, to] of ends) sheet.ring(from, to, cell * 0.38, { colour: FAINT, width: 0.15 });
      drawLetters(
        sheet,
        search,
        middleOf,
        Math.min(cell * SOLUTION.letter, Math.max(SMALL_TEXT, cell * 0.55)),
        true,
      );
    },
  };
}

function drawLetters(
  sheet: Sheet,
  { letters, places }: Search,
  middleOf: (index: number) => Point,
  size: number,
  showsAnswers: boolean,
): void {
  const used = new Set([...places.values()].flat());
  for (const [index, letter] of letters.entries()) {
    const { x, y } = middleOf(index);
    const bold = showsAnswers && used.has(index);
    const colour = showsAnswers && !bold ? FAINT : INK;
    sheet.text(letter, { x, y: y + (size * CAPITALS) / 2 }, { size, align: 'centre', bold, colour });
  }
}

/** The step between an item's lines, and the gap after it. */
function spacingOf(size: number): { line: number; gap: number } {
  return { line: 1.25 * size, gap: 0.5 * size };
}

/** In as many columns as leave every item on one line, or else in two with its lines wrapped. */
function setList(pages: Pages, items: Item[], size: number, width: number): Setting {
  const { line, gap } = spacingOf(size);
  const widthOf = (text: string): number => pages.widthOf(text, { size });
  const last = items.at(-1)?.number;
  const indent = 1.4 * size + (last ? widthOf(`${last.replace(/\d/g, '0')} `) : 0);
  const texts = items.map(({ text }) => text);
  const roomIn = (count: number): number => (width - 3 * PADDING) / count - indent - PADDING;
  const widest = (some: string[]): number => Math.max(...some.map(widthOf));
  const [item, word] = [widest(texts), widest(texts.flatMap((text) => text.split(' ')))];
  const count = [4, 3].find((columns) => item <= roomIn(columns)) ?? (word <= roomIn(2) ? 2 : 1);
  const wrapped = items.map((one) => ({ ...one, lines: pages.wrap(one.text, roomIn(count), { size }) }));
  const rows = Math.ceil(items.length / count);
  const columns = Array.from({ length: count }, (_, place) =>
    wrapped.slice(place * rows, (place + 1) * rows),
  );
  const heights = columns.map(
    (column) => column.flatMap(({ lines }) => lines).length * line + column.length * gap,
  );
  return { size, indent, columns, height: Math.max(...heights) + 2 * PADDING };
}

function drawList(sheet: Sheet, { size, indent, columns, height }: Setting, top: number): void {
  const { left, width } = sheet.body;
  const { line, gap } = spacingOf(size);
  const columnWidth = (width - 3 * PADDING) / columns.length;
  const box = 0.8 * size;
  sheet.box({ left, top, width, height }, { fill: TINT, radius: 5 });
  for (const [place, column] of columns.entries()) {
    const x = left + 2 * PADDING + place * columnWidth;
    let middle = top + PADDING + (line + gap) / 2;
    for (const { number, lines } of column) {
      const tick = { left: x, top: middle - box / 2, width: box, height: box };
      sheet.box(tick, { fill: WHITE, stroke: { colour: INK, width: 0.25 }, radius: 0.8 });
      const drop = (size * CAPITALS) / 2;
      if (number)
        sheet.text(
          number,
          { x: x + indent - 0.3 * size, y: middle + drop },
          { size, align: 'right', colour: MUTED },
        );
      for (const text of lines) {
        sheet.text(text, { x: x + indent, y: middle + drop }, { size, maxWidth: columnWidth - indent });
        middle += line;
      }
      middle += gap;
    }
  }
}
