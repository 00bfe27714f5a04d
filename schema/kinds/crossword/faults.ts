import type { Fault } from '../../diagnostic.ts';
import { quote } from '../../messages/wording.ts';
import type { CrosswordEntry, CrosswordPuzzle } from '../../puz/puzzle.ts';
import {
  DIRECTIONS,
  keyOf,
  LONGEST_SIDE,
  LONGEST_SQUARE,
  type Spot,
  squaresOf,
  stepFrom,
  textsOf,
} from './grid.ts';

export const codes = {
  'entry-unusable': ['error', "A crossword's word does not fit any grid."],
  'entries-clash': ['error', 'Two words of a crossword disagree about a square.'],
  'entries-touch': ['error', 'Words of a crossword touch, and spell something that has no clue.'],
  'clue-holds-answer': ['warning', 'A clue gives its own answer away.'],
} as const;

type Own = Fault<keyof typeof codes>;

/** From this length on, a longer word that starts with the answer gives it away too: "planets", but not "catch". */
const LONG_STEM = 5;

export function faults({ entries, circles = [], language }: CrosswordPuzzle): Own[] {
  const unusable = entries.flatMap((entry, index): Own[] => {
    const message = explainUnusable(entry, language);
    return message ? [{ key: 'entries', index, field: 'word', code: 'entry-unusable', message }] : [];
  });
  if (unusable.length > 0) return unusable;

  const { cover, clashes } = coverOf(entries, language);
  const strayCircles = circles.flatMap((circle, index): Own[] => {
    const message = `No word passes through ${nameOf(circle)}, so it cannot have a circle.`;
    return cover.has(keyOf(circle)) ? [] : [{ key: 'circles', index, code: 'value-invalid', message }];
  });
  const giveaways = entries.flatMap((entry, index): Own[] => {
    const message = `The clue of ${quote(entry.word)} holds its answer. Reword it.`;
    return holdsAnswer(entry, language)
      ? [{ key: 'entries', index, field: 'clue', code: 'clue-holds-answer', message }]
      : [];
  });
  return [...(clashes.length > 0 ? clashes : touchesIn(cover, entries)), ...strayCircles, ...giveaways];
}

function explainUnusable(entry: CrosswordEntry, language?: string): string | undefined {
  const squares = squaresOf(entry, language);
  const word = quote(entry.word);
  if (squares.length < 2) return `${word} is too short: a word fills at least two squares.`;
  if (squares.some(({ text }) => /[[\]\p{C}]|^\s+$/u.test(text)))
    return `${word} has a character that no square can hold. Square brackets go in pairs, around the letters of one square.`;
  if (squares.some(({ text }) => text.length > LONGEST_SQUARE))
    return `${word} has more than ${LONGEST_SQUARE} letters in one square.`;
  if (squares.some(({ row, column }) => Math.max(row, column) > LONGEST_SIDE))
    return `${word} runs off the grid, which has at most ${LONGEST_SIDE} squares each way.`;
  return undefined;
}

/** An open square, with the index of the entry through it in each direction. */
type Covered = Spot & { text: string; across?: number; down?: number };

function coverOf(
  entries: CrosswordEntry[],
  language?: string,
): { cover: Map<string, Covered>; clashes: Own[] } {
  const cover = new Map<string, Covered>();
  const clashes: Own[] = [];
  for (const [index, entry] of entries.entries()) {
    const { word, direction } = entry;
    const squares = squaresOf(entry, language);
    const clash = squares
      .flatMap(({ text, ...spot }) => {
        const taken = cover.get(keyOf(spot));
        return taken && (taken.text !== text || taken[direction] !== undefined) ? taken : [];
      })
      .at(0);
    if (clash) {
      const other = entries[(clash[direction] ?? clash.across ?? clash.down) as number]?.word;
      const how = clash[direction] === undefined ? 'has another letter than' : 'lies on top of';
      const message = `${quote(word)} ${how} ${quote(other)} at ${nameOf(clash)}. Move or respell one of them.`;
      clashes.push({ key: 'entries', index, code: 'entries-clash', message });
    } else
      for (const square of squares)
        cover.set(keyOf(square), { ...cover.get(keyOf(square)), ...square, [direction]: index });
  }
  return { cover, clashes };
}

/** Two open squares side by side must be in one word. Each entry is told of once. */
function touchesIn(cover: Map<string, Covered>, entries: CrosswordEntry[]): Own[] {
  const touches = new Map<number, Own>();
  for (const square of cover.values()) {
    for (const direction of DIRECTIONS) {
      const next = cover.get(keyOf(stepFrom(square, direction, 1)));
      if (!next || (square[direction] !== undefined && square[direction] === next[direction])) continue;
      const [one = 0, index = 0] = [square, next].map((spot) => spot[direction] ?? spot.across ?? spot.down);
      const message = `${quote(entries[index]?.word)} touches ${quote(entries[one]?.word)} at ${nameOf(next)}, which spells something that has no clue. Move one of them.`;
      if (!touches.has(index)) touches.set(index, { key: 'entries', index, code: 'entries-touch', message });
    }
  }
  return [...touches.values()];
}

function nameOf({ row, column }: Spot): string {
  return `row ${row}, column ${column}`;
}

/** Whatever its capitals, accents and spaces. A short answer may well hide inside another word. */
export function holdsAnswer(
  { word, clue }: Pick<CrosswordEntry, 'word' | 'clue'>,
  language?: string,
): boolean {
  const answer = textsOf(word, language).join('');
  const parts = (clue.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((part) => textsOf(part, language).join(''));
  return parts.some((_, first) => {
    let run = '';
    for (let next = first; next < parts.length && run.length < answer.length; next++) run += parts[next];
    return run === answer || (answer.length >= LONG_STEM && run.startsWith(answer));
  });
}
