// A word search on paper: a grid over its list, on a page of any size, and then its key.
import { InputError } from '../errors.ts';
import { type Coded, coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';
import { FAINT, INK, MUTED, type Pages, type Point, type Sheet, TINT, WHITE } from '../print/printer.ts';
import { baseOf, capitals } from './alphabet.ts';
import type { HiddenWords } from './hide-words.ts';
import type { Pair } from './rows.ts';
import type { Level } from './straight-lines.ts';

const LARGEST_CELL = 15;
const SMALLEST_CELL = 5.5;
const PADDING = 3;
/** Text sizes to try, in millimetres. The last is 7 points. */
const TEXT_SIZES = [4.2, 3.8, 3.4, 3, 2.7, 2.5];
/** The height of the font's capitals, as a share of its size. */
const CAPITALS = 0.72;
/** As a share of a cell. Any wider, and the rings of neighbouring diagonals would overlap. */
const RING = 0.33;

/** A grid and what its list shows. A word that has a clue here is not shown until the key. */
export interface Search extends HiddenWords {
  list: (Pair & { tiles: string })[];
}

/** A list as it is set: each item is lines of text beside a tick box. */
interface Setting {
  size: number;
  columns: string[][][];
  height: number;
}

/** Draws every grid, then every key, so that a teacher can hand out the pages before them. Returns a summary. */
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
    const items = search.list.map(({ word, clue, tiles }, place) =>
      clue ? `${place + 1}. ${clue} (${tiles.length})` : hasClues ? `${place + 1}. ${word}` : word,
    );
    drawPage(pages, { caption: partOf(index) + task, asksName: true }, search, items, false);
  }
  for (const [index, search] of shown.entries()) {
    const hasClues = search.list.some(({ clue }) => clue);
    const items = search.list.map(({ word }, place) => (hasClues ? `${place + 1}. ${word}` : word));
    drawPage(pages, { caption: partOf(index) + pages.text.answerKey }, search, items, true);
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
    // An emoji in a clue is only left out, with a warning.
    const texts = [spelled, capitals(tiles, language), clue?.replace(/\P{L}/gu, '') ?? ''];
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

function drawPage(
  pages: Pages,
  heading: Parameters<Pages['add']>[0],
  search: Search,
  items: string[],
  isKey: boolean,
): void {
  let sheet = pages.add(heading);
  const { width, height, top } = sheet.body;
  const frameFor = (cell: number): number => Math.min(width, cell * search.side + 2 * PADDING);
  const settings = TEXT_SIZES.map((size) => setList(pages, items, size, width));
  const fitting = (cell: number): Setting | undefined =>
    settings.find((setting) => frameFor(cell) + 2 * PADDING + setting.height <= height);
  const setting = fitting(LARGEST_CELL / 2) ?? fitting(SMALLEST_CELL);
  const outer = Math.min(frameFor(LARGEST_CELL), height - (setting ? setting.height + 2 * PADDING : 0));
  drawGrid(sheet, search, outer, isKey);
  if (setting) {
    drawList(sheet, setting, top + outer + 2 * PADDING);
    return;
  }
  // Long clues, or a small page: the list takes pages of its own.
  for (let rest = items; rest.length > 0; ) {
    const settingOf = (count: number): Setting =>
      setList(pages, rest.slice(0, count), TEXT_SIZES[3] as number, width);
    let count = rest.length;
    while (count > 1 && settingOf(count).height > height) count--;
    sheet = pages.add({ caption: heading.caption });
    drawList(sheet, settingOf(count), sheet.body.top);
    rest = rest.slice(count);
  }
}

function drawGrid(sheet: Sheet, { side, letters, places }: Search, outer: number, isKey: boolean): void {
  const { body } = sheet;
  const cell = (outer - 2 * PADDING) / side;
  const frame = { left: body.left + (body.width - outer) / 2, top: body.top, width: outer, height: outer };
  const middleOf = (index: number): Point => ({
    x: frame.left + PADDING + ((index % side) + 0.5) * cell,
    y: frame.top + PADDING + (Math.floor(index / side) + 0.5) * cell,
  });

  sheet.box(frame, { stroke: { colour: INK, width: 0.6 }, radius: 5 });
  const answers = [...(isKey ? places.values() : [])].map(
    (cells) => [cells[0], cells.at(-1)].map((end) => middleOf(end as number)) as [Point, Point],
  );
  const radius = cell * RING;
  for (const [from, to] of answers) sheet.line(from, to, { colour: TINT, width: 2 * radius });
  for (const [from, to] of answers) sheet.ring(from, to, radius, { colour: MUTED, width: 0.3 });
  const used = new Set([...places.values()].flat());
  const size = cell * (isKey ? 0.46 : 0.54);
  for (const [index, letter] of letters.entries()) {
    const { x, y } = middleOf(index);
    const isAnswer = isKey && used.has(index);
    const style = {
      size,
      align: 'centre',
      bold: isAnswer,
      colour: isKey && !isAnswer ? FAINT : INK,
    } as const;
    sheet.text(letter, { x, y: y + (size * CAPITALS) / 2 }, style);
  }
}

/** The room that a tick box takes before an item, the step between its lines, and the gap after it. */
function spacingOf(size: number): { indent: number; line: number; gap: number } {
  return { indent: 1.4 * size, line: 1.25 * size, gap: 0.5 * size };
}

/** In as many columns as leave every item on one line, or else in two with its lines wrapped. */
function setList(pages: Pages, items: string[], size: number, width: number): Setting {
  const { indent, line, gap } = spacingOf(size);
  const widthOf = (text: string): number => pages.widthOf(text, { size });
  const roomIn = (count: number): number => (width - 3 * PADDING) / count - indent - PADDING;
  const widest = (texts: string[]): number => Math.max(...texts.map(widthOf));
  const [item, word] = [widest(items), widest(items.flatMap((text) => text.split(' ')))];
  const count = [4, 3].find((columns) => item <= roomIn(columns)) ?? (word <= roomIn(2) ? 2 : 1);
  const wrapped = items.map((text) => {
    const lines: string[] = [];
    for (const next of text.split(' ')) {
      const fits = lines.length > 0 && widthOf(`${lines.at(-1)} ${next}`) <= roomIn(count);
      lines.push(fits ? `${lines.pop()} ${next}` : next);
    }
    return lines;
  });
  const rows = Math.ceil(items.length / count);
  const columns = Array.from({ length: count }, (_, place) =>
    wrapped.slice(place * rows, (place + 1) * rows),
  );
  const heights = columns.map((column) => column.flat().length * line + column.length * gap);
  return { size, columns, height: Math.max(...heights) + 2 * PADDING };
}

function drawList(sheet: Sheet, { size, columns, height }: Setting, top: number): void {
  const { left, width } = sheet.body;
  const { indent, line, gap } = spacingOf(size);
  const columnWidth = (width - 3 * PADDING) / columns.length;
  const box = 0.8 * size;
  sheet.box({ left, top, width, height }, { fill: TINT, radius: 5 });
  for (const [place, column] of columns.entries()) {
    const x = left + 2 * PADDING + place * columnWidth;
    let middle = top + PADDING + (line + gap) / 2;
    for (const lines of column) {
      const tick = { left: x, top: middle - box / 2, width: box, height: box };
      sheet.box(tick, { fill: WHITE, stroke: { colour: INK, width: 0.25 }, radius: 0.8 });
      for (const text of lines) {
        sheet.text(
          text,
          { x: x + indent, y: middle + (size * CAPITALS) / 2 },
          { size, maxWidth: columnWidth - indent },
        );
        middle += line;
      }
      middle += gap;
    }
  }
}
