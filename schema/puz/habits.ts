import type { Encoding } from './decode.ts';
import { type Diagnostic, diagnostic, FILE_START } from './diagnostic.ts';
import { type Entry, isTileKey } from './entries.ts';
import { CLASSIC_KEYS } from './fields.ts';
import type { Keys } from './keys.ts';
import { readInteger } from './scalar.ts';
import { readValue } from './values.ts';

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
