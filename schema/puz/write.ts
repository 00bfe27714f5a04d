import { printable } from '../messages/wording.ts';
import { trim } from './entries.ts';
import { type FieldType, fieldsOf, recordFieldsOf } from './fields.ts';
import type { Puzzle } from './puzzle.ts';

/** A puzzle with no version comes out in exactly the classic layout, which other programs read by line. */
export function writePuz(puzzle: Puzzle): string {
  return [...writeEntries(puzzle)].map(([key, value]) => `${writeLine(key, value)}\n`).join('');
}

/** Records start on the line below their key. */
export function writeLine(key: string, value: string): string {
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
