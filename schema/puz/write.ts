import { splitLines } from '../decode.ts';
import { printable } from '../messages/wording.ts';
import { type Entry, isTileKey, readEntries, readValue, type Span, trim } from './entries.ts';
import { ALL_FIELDS, type FieldType, fieldsOf, recordFieldsOf } from './fields.ts';
import type { Puzzle } from './puzzle.ts';
import { withoutComment } from './scalar.ts';

/** A puzzle with no version comes out in exactly the classic layout, which other programs read by line. */
export function writePuz(puzzle: Puzzle): string {
  return [...writeEntries(puzzle)].map(([key, value]) => `${writeLine(key, value)}\n`).join('');
}

/** Records start on the line below their key. */
function writeLine(key: string, value: string): string {
  return value.startsWith('\n') ? `${key}:${value}` : `${key}: ${value}`;
}

/** What follows the colon on each line, by key or tile number, in the order of the file. */
export function writeEntries(puzzle: Puzzle): Map<string, string> {
  const values: Record<string, unknown> = { ...puzzle };
  const entries = [...fieldsOf(puzzle.kind)].flatMap(([key, type]): [string, string][] => {
    const value = values[key];
    if (value === undefined || (key === 'kind' && puzzle.version === undefined)) return [];
    if (!Array.isArray(value)) return [[key, writeValue(String(value), type)]];
    if (type === 'records') return [[key, writeRecords(value, recordFieldsOf(puzzle.kind, key))]];
    // On one line with no comma, a space would divide the item.
    if (type === 'list' && value.length === 1 && /\s/.test(value[0])) return [[key, `\n  - ${value[0]}`]];
    if (type === 'list') return [[key, writeValue(value.join(', '), type)]];
    return value.map((path, index) => [String(index + 1), writeValue(path, 'path')]);
  });
  return new Map(entries);
}

function writeRecords(records: Record<string, unknown>[], fields: Map<string, FieldType>): string {
  const lines = records.flatMap((record) =>
    [...fields]
      .filter(([field]) => record[field] !== undefined)
      .map(
        ([field, type], index) =>
          `\n  ${index === 0 ? '-' : ' '} ${field}: ${writeValue(String(record[field]), type)}`,
      ),
  );
  return lines.join('');
}

export function writeValue(text: string, type: FieldType): string {
  return readsBackBare(text, type) ? text : printable(JSON.stringify(text));
}

function readsBackBare(text: string, type: FieldType): boolean {
  if (printable(text) !== text || trim({ text, line: 1, column: 1 }).text !== text) return false;
  if (/^(["'“”„‘’|>]|~$|null$)/.test(text)) return false;
  return !(type === 'text' ? /\s#\s/ : /(^|\s)#|[,;]$/).test(text);
}

/**
 * Turns the text of a .puz file that reads as `before` into one that reads as `after`. Only the keys that differ
 * are rewritten, so the file keeps its comments, its order, its spelling and its line endings.
 */
export function changePuz(text: string, before: Puzzle, after: Puzzle): string {
  const lines = splitLines(text);
  const [old, wanted] = [writeEntries(before), writeEntries(after)];
  const differs = (key: string): boolean => old.get(key) !== wanted.get(key);
  const { entries } = readEntries(lines);
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  // "tiles:" stands for the numbered lines or for "number". When one of those changes, they are all spelled out.
  const isCovered = (key: string): boolean => isTileKey(key) || key === 'number';
  const spellsOut = byKey.has('tiles') && [...old.keys(), ...wanted.keys()].filter(isCovered).some(differs);

  // What takes the place of each line.
  const result = lines.map((line) => [line]);
  for (const entry of entries) {
    if (!(entry.key === 'tiles' ? spellsOut : differs(entry.key))) continue;
    const value = wanted.get(entry.key);
    const [comment, ...later] = spansOf(entry).map((span) => commentOn(entry, span));
    const line = lines[entry.at.line - 1] ?? '';
    const kept = (remark: string | undefined): string[] => (remark ? [indentOf(line) + remark] : []);
    result[entry.at.line - 1] = value === undefined ? kept(comment) : [rewrite(line, entry, value, comment)];
    for (const [index, span] of entry.continued.entries()) result[span.line - 1] = kept(later[index]);
  }

  let previous: Entry | undefined;
  const leading: string[] = [];
  for (const [key, value] of wanted) {
    previous = byKey.get(key) ?? previous;
    if (byKey.has(key) || !(differs(key) || (spellsOut && isCovered(key)))) continue;
    const line = `${indentOf(lines[((previous ?? entries[0])?.at.line ?? 1) - 1] ?? '')}${writeLine(key, value)}`;
    (previous ? result[(previous.continued.at(-1) ?? previous.at).line - 1] : leading)?.push(line);
  }
  result[(entries[0]?.at.line ?? 1) - 1]?.unshift(...leading);
  return result
    .flat()
    .flatMap(withIndentedRecords)
    .join(text.includes('\r\n') ? '\r\n' : '\n');
}

function withIndentedRecords(text: string): string[] {
  return text.split('\n').map((line, index) => (index === 0 ? line : indentOf(text) + line));
}

function spansOf({ value, continued }: Entry): Span[] {
  return [value, ...continued];
}

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

function rewrite(line: string, entry: Entry, value: string, comment: string | undefined): string {
  const start = line.slice(0, entry.value.column - 1);
  if (value.startsWith('\n')) return `${start.trimEnd()}${comment ? ` ${comment}` : ''}${value}`;
  const head = entry.value.text === '' ? `${start} ` : start;
  if (!comment) return head + value;
  // After bare text, a comment would be read as more of the text.
  const needsQuotes = ALL_FIELDS.get(entry.key) === 'text' && !value.startsWith('"');
  // After text, only "# " opens a comment.
  const spaced = ALL_FIELDS.get(entry.key) === 'text' ? comment.replace(/^#(?!\s)/, '# ') : comment;
  return `${head}${needsQuotes ? JSON.stringify(value) : value} ${spaced}`;
}

/** The comment that ends one line of an entry: the part from a `#` on that its value does not need. */
export function commentOn(entry: Entry, span: Span): string | undefined {
  const type = ALL_FIELDS.get(entry.key) ?? 'path';
  if (type === 'records') return span.text.startsWith('#') ? span.text : undefined;
  if (type === 'list' || type === 'tiles') return span.text.slice(withoutComment(span.text).length).trim();
  const meaning = readValue(entry, type).text;
  const start = [...span.text.matchAll(/#/g)].find(({ index }) => {
    const shortened = { ...span, text: span.text.slice(0, index).trimEnd() };
    const [value = shortened, ...continued] = spansOf(entry).map((one) => (one === span ? shortened : one));
    return readValue({ ...entry, value, continued }, type).text === meaning;
  });
  return start && span.text.slice(start.index);
}
