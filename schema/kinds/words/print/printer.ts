/** @needs site */

import { InputError } from '../../../errors.ts';
import { createRandom } from '../../../game/random.ts';
import { baseOf, capitals } from '../../../lists/alphabet.ts';
import { loadDictionary } from '../../../lists/dictionary.ts';
import { alphabetOfList } from '../../../lists/letters.ts';
import { judgeWord } from '../../../lists/usable.ts';
import { type Coded, coded } from '../../../messages/coded.ts';
import {
  FAINT,
  INK,
  MUTED,
  type Pages,
  type Point,
  type Printed,
  type Printer,
  type PrintJob,
  type Sheet,
  TINT,
  WHITE,
} from '../../../print/printer.ts';
import type { WordsPuzzle } from '../../../puz/puzzle.ts';
import { hideWords, type WordSearch } from './word-search.ts';

/** A page with more than this has letters too small, or too many, for a child. */
const A_PAGE = { words: 32, letters: 230 };
const LARGEST_CELL = 15;
const PADDING = 3;
const LIST = { gap: 9, lineHeight: 7.5, textSize: 4.2, box: 3.4, widthOfLetter: 2.7 };
/** The height of the font's capitals, as a share of its size. */
const CAPITALS = 0.72;
/** As a share of a cell. Any wider, and the rings of neighbouring diagonals would overlap. */
const RING = 0.33;

/** A word search with its letters and its list as they are shown. */
type Worksheet = WordSearch & { words: string[] };

export const printer: Printer<WordsPuzzle> = { print };

async function print(
  { puzzle, id, options: { level = 'medium' }, platform }: PrintJob<WordsPuzzle>,
  pages: Pages,
): Promise<Printed> {
  const { language } = puzzle;
  const { isBlocked, trie } = await loadDictionary(platform.readAsset, language);
  const refusals: Coded[] = [];
  /** What the list shows, by each word's tiles. */
  const labels = new Map<string, string>();
  for (const entry of puzzle.words ?? []) {
    const verdict = judgeWord(entry, { language, isBlocked });
    if ('refusal' in verdict) refusals.push(verdict.refusal);
    else labels.set(verdict.tiles, language ? entry : capitals(entry));
  }
  const words = [...labels.keys()];
  if (!pages.canShow(capitals(words.join(''), language))) {
    throw new InputError(coded('fontLacksWords'));
  }
  if (words.length === 0) {
    throw new InputError(coded('noList'));
  }
  const random = createRandom(puzzle.seed ?? Number.parseInt(id.slice(0, 8), 16));
  const alphabet = trie?.alphabet ?? alphabetOfList(words);
  const searches = splitList(words).map((list): Worksheet => {
    const search = hideWords(list, level, { isBlocked, alphabet }, random);
    const shown = list
      .map((word) => labels.get(word) as string)
      .sort(new Intl.Collator(baseOf(language)).compare);
    return {
      side: search.side,
      places: search.places,
      letters: search.letters.map((letter) => capitals(letter, language)),
      words: shown,
    };
  });
  const partOf = (index: number): string =>
    searches.length > 1 ? `${pages.text.partOf({ part: index + 1, parts: searches.length })} ` : '';
  // The keys come last, so that a teacher can hand out the pages before them.
  for (const [index, search] of searches.entries()) {
    drawSearch(
      pages.add({ caption: partOf(index) + pages.text.findWords({ level }), asksName: true }),
      search,
      false,
    );
  }
  for (const [index, search] of searches.entries()) {
    drawSearch(pages.add({ caption: partOf(index) + pages.text.answerKey }), search, true);
  }
  const size = `${searches[0]?.side}×${searches[0]?.side}`;
  return {
    summary:
      searches.length > 1
        ? coded('manySearches', { words: words.length, searches: searches.length, level })
        : words.length > 1
          ? coded('oneSearch', { words: words.length, size, level })
          : coded('oneWord', { size, level }),
    warnings: refusals,
  };
}

/** The fewest even parts, in the list's own order, that each fit a page. */
function splitList(words: string[]): string[][] {
  const fewest = Math.max(words.length / A_PAGE.words, words.join('').length / A_PAGE.letters);
  for (let count = Math.ceil(fewest); ; count++) {
    const edge = (part: number): number => Math.round((part * words.length) / count);
    const parts = Array.from({ length: count }, (_, part) => words.slice(edge(part), edge(part + 1)));
    if (parts.every((part) => part.join('').length <= A_PAGE.letters)) return parts;
  }
}

function drawSearch(sheet: Sheet, { side, letters, places, words }: Worksheet, isKey: boolean): void {
  const { body } = sheet;
  const widest = Math.max(...words.map(({ length }) => length)) * LIST.widthOfLetter + 3 * LIST.box;
  const listRows = (width: number): number =>
    Math.ceil(words.length / Math.max(1, Math.min(4, Math.floor(width / widest))));
  const room = Math.min(
    body.width,
    body.height - LIST.gap - listRows(body.width) * LIST.lineHeight - 2 * PADDING,
  );
  const cell = Math.min(LARGEST_CELL, (room - 2 * PADDING) / side);
  const outer = cell * side + 2 * PADDING;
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
    const style = {
      size,
      align: 'centre',
      bold: isKey && used.has(index),
      colour: isKey && !used.has(index) ? FAINT : INK,
    } as const;
    sheet.text(letter, { x, y: y + (size * CAPITALS) / 2 }, style);
  }
  drawList(sheet, words, frame.top + outer + LIST.gap - PADDING, listRows(body.width));
}

function drawList(sheet: Sheet, words: string[], top: number, rows: number): void {
  const { left, width } = sheet.body;
  const columnWidth = (width - 4 * PADDING) / Math.ceil(words.length / rows);
  sheet.box({ left, top, width, height: rows * LIST.lineHeight + 2 * PADDING }, { fill: TINT, radius: 5 });
  for (const [index, word] of words.entries()) {
    const x = left + 2 * PADDING + Math.floor(index / rows) * columnWidth;
    const middle = top + PADDING + ((index % rows) + 0.5) * LIST.lineHeight;
    const box = { left: x, top: middle - LIST.box / 2, width: LIST.box, height: LIST.box };
    sheet.box(box, { fill: WHITE, stroke: { colour: INK, width: 0.25 }, radius: 0.8 });
    const at = { x: x + 1.7 * LIST.box, y: middle + (LIST.textSize * CAPITALS) / 2 };
    sheet.text(word, at, { size: LIST.textSize, maxWidth: columnWidth - 2.2 * LIST.box });
  }
}
