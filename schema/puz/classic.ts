import type { Encoding } from '../decode.ts';
import { type Diagnostic, diagnostic, FILE_START } from '../diagnostic.ts';
import { listOf } from '../messages/wording.ts';
import { faultsOf, isInvalid } from './check.ts';
import { type Draft, type ImageUse, placeOf, standIn } from './draft.ts';
import { type Entry, isTileKey, readValue } from './entries.ts';
import { CLASSIC_KEYS } from './fields.ts';
import type { Keys } from './keys.ts';
import { readInteger } from './scalar.ts';

/** Gathers the numbered lines into `tiles`, and checks that they are exactly 1 to `number`. */
export function gatherTiles(draft: Draft, paths: ReadonlyMap<ImageUse, string>): Diagnostic[] {
  draft.values.tiles = [];
  if (faultsOf(draft.values).some(isInvalid('number'))) return [];
  const length = Number(draft.values.number);
  const byNumber = new Map([...paths].map(([{ tile }, path]) => [tile, path]));
  draft.values.tiles = Array.from({ length }, (_, index) => byNumber.get(index + 1) ?? standIn(index + 1));
  return checkTileNumbers(draft, length);
}

function checkTileNumbers(draft: Draft, count: number): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const missing = new Set(Array.from({ length: count }, (_, index) => index + 1));
  for (const { tile, typed, at } of draft.images) {
    if (tile === undefined) continue;
    if (!missing.delete(tile)) {
      const message = `There is no place for tile ${tile}: "number" is ${count}, so tiles run from 1 to ${count}.`;
      diagnostics.push(diagnostic({ line: at.line, column: 1 }, 'tile-extra', message));
    } else if (typed === '') {
      diagnostics.push(diagnostic(at, 'tile-missing', `Tile ${tile} names no image.`));
    }
  }
  if (missing.size > 0) {
    const subject = missing.size === 1 ? `Tile ${asRanges(missing)} is` : `Tiles ${asRanges(missing)} are`;
    const message = `${subject} missing: "number" is ${count}, so each of 1 to ${count} needs a line.`;
    diagnostics.push(diagnostic(placeOf(draft, { key: 'number' }), 'tile-missing', message));
  }
  return diagnostics;
}

/** "2, 5 to 9 and 12" */
function asRanges(numbers: ReadonlySet<number>): string {
  const starts = [...numbers].filter((number) => !numbers.has(number - 1));
  const ranges = starts.flatMap((start) => {
    let end = start;
    while (numbers.has(end + 1)) end++;
    return end - start > 1 ? [`${start} to ${end}`] : [...new Set([start, end])].map(String);
  });
  return listOf(ranges, 'and');
}

export function checkEncoding(encoding: Encoding, isClassic: boolean): Diagnostic[] {
  const isGuess = encoding === 'Windows-1252';
  if (encoding === 'UTF-8' || !(isGuess || isClassic)) return [];
  const message = isGuess
    ? 'This file is not UTF-8, so it is read as Windows-1252. Save it as UTF-8 to keep its accents everywhere.'
    : `This file is ${encoding}, which the original game cannot read. Save it as plain UTF-8.`;
  return [diagnostic(FILE_START, 'encoding', message)];
}

/** The original game takes each line by its position and splits it at ": ". Each habit is named once. */
export function checkClassicLayout(lines: readonly string[], { entries }: Keys): Diagnostic[] {
  const firstLines = new Map<string, number>();
  const note = (habit: string, line: number): void => {
    if (!firstLines.has(habit)) firstLines.set(habit, line);
  };
  let previous: Entry | undefined;
  for (const entry of entries.values()) {
    const expectedLine = (previous?.at.line ?? 0) + 1;
    if (entry.at.line > expectedLine) note('an extra line', expectedLine);
    if (previous && rank(entry) < rank(previous)) note('keys out of order', entry.at.line);
    const habit = lineHabit(lines[entry.at.line - 1] ?? '', entry);
    if (habit) note(habit, entry.at.line);
    previous = entry;
  }
  const trailing = lines.findIndex((text, index) => index >= (previous?.at.line ?? 0) && text.trim() !== '');
  if (trailing >= 0) note('an extra line', trailing + 1);
  return [...firstLines].map(([habit, line]) =>
    diagnostic(
      { line, column: 1 },
      'classic-layout',
      `The original game would trip on ${habit}. It reads "name", "number", "size", "thumbnail" and the tiles, one "key: value" a line.`,
    ),
  );
}

/** A key's place in the classic layout. */
export function rank({ key }: Entry): number {
  return isTileKey(key) ? CLASSIC_KEYS.length + Number(key) : CLASSIC_KEYS.indexOf(key);
}

function lineHabit(line: string, entry: Entry): string | undefined {
  const { key, value } = entry;
  const { text, isQuoted } = readValue(entry, key === 'name' ? 'text' : 'path');
  if (isQuoted) return 'quotes';
  if (text !== value.text) return 'what follows the value';
  if (key !== 'name' && readInteger(text) !== undefined && !/^\d+$/.test(text))
    return 'more than digits in a number';
  if (line.trimEnd() === `${key}: ${text}`.trimEnd()) return undefined;
  return line.toLowerCase().startsWith(`${key}: `) && !line.startsWith(key)
    ? 'capitals in a key'
    : 'this spacing or separator';
}
