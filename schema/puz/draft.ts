import { type Diagnostic, diagnostic, type Fault, FILE_START, type Position } from '../diagnostic.ts';
import { factsOf } from '../kinds/kinds.ts';
import { didYouMean, listOf, nearest, quote } from '../messages/wording.ts';
import { type Entry, isTileKey, readItems, readRecords, readValue } from './entries.ts';
import { type FieldType, fieldsOf, recordFieldsOf } from './fields.ts';
import type { Keys } from './keys.ts';
import type { Kind } from './puzzle.ts';
import { readInteger } from './scalar.ts';
import { versionFor } from './version.ts';

/** A file's values as JSON, not yet checked, with the way back to its lines. */
export interface Draft {
  kind: Kind;
  values: Record<string, unknown>;
  /** By key, by `key/index` for an item of a list, and by `key/index/field` within a record. */
  places: Map<string, Position>;
  images: ImageUse[];
}

/** A path as typed. It joins the values once it is resolved. */
export interface ImageUse {
  key: string;
  /** The tile's number, for a tile. */
  tile?: number;
  typed: string;
  at: Position;
}

export function readDraft({ kind, isClassic, entries }: Keys, diagnostics: Diagnostic[]): Draft {
  const draft: Draft = {
    kind,
    values: isClassic ? { kind } : { kind, version: versionFor(kind, entries.keys()) },
    places: new Map(),
    images: [],
  };
  for (const [key, type] of fieldsOf(kind)) {
    const entry = entries.get(key);
    if (!entry || type === 'keyword') continue;
    draft.places.set(key, entry.value);
    const read = type === 'list' ? readList : type === 'records' ? readRecordList : undefined;
    const value = read ? read(key, entry, draft, diagnostics) : readSingle(entry, type, diagnostics);
    if (value === undefined) continue;
    draft.values[key] = value;
    if (type === 'path') draft.images.push({ key, typed: String(value), at: entry.value });
  }
  for (const [key, entry] of entries) {
    if (!isTileKey(key)) continue;
    const tile = Number(key);
    draft.images.push({ key: 'tiles', tile, typed: readValue(entry, 'path').text, at: entry.value });
    draft.places.set(`tiles/${tile - 1}`, entry.value);
  }
  return draft;
}

export function placeOf(
  { places }: Draft,
  { key, index, field }: Pick<Fault, 'key' | 'index' | 'field'>,
): Position {
  return (
    places.get(`${key}/${index}/${field}`) ?? places.get(`${key}/${index}`) ?? places.get(key) ?? FILE_START
  );
}

/** What the schema is shown for an image whose fault is already told, so that it is not told twice. */
export function standIn(key: string | number): string {
  return `missing/${key}`;
}

const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

/** YAML writers spell an absent value out. */
function isNothing(text: string): boolean {
  return text === '' || text === '~' || text === 'null';
}

function readSingle(
  entry: Entry,
  type: FieldType,
  diagnostics: Diagnostic[],
): string | number | boolean | undefined {
  const { text, isQuoted } = readValue(entry, type);
  // A photo may well be called "null", and every puzzle has a name.
  if (isQuoted || entry.key === 'name' ? text === '' : isNothing(text)) return undefined;
  if (type === 'text' && !isQuoted && /\s#\s/.test(text)) {
    const message = `In "${entry.key}" a "#" is part of the text. Move a comment to its own line, or put the text in quotes.`;
    diagnostics.push(diagnostic(entry.value, 'comment-in-text', message));
  }
  if (type === 'choice') return text.toLowerCase();
  if (type === 'boolean') return BOOLEANS.get(text.toLowerCase()) ?? text;
  return type === 'integer' ? (readInteger(text) ?? text) : text;
}

function readList(key: string, entry: Entry, { kind, places, values }: Draft): string[] | undefined {
  if (entry.continued.length === 0 && isNothing(entry.value.text)) return undefined;
  const items = readItems(entry);
  for (const [index, item] of items.entries()) places.set(`${key}/${index}`, item);
  const { readItem = (text) => text } = factsOf(kind);
  return items.length > 0 ? items.map(({ text }) => readItem(text.normalize(), values.language)) : undefined;
}

function readRecordList(
  key: string,
  list: Entry,
  { kind, places }: Draft,
  diagnostics: Diagnostic[],
): object[] | undefined {
  const fields = recordFieldsOf(kind, key);
  const records = readRecords(list, fields, diagnostics).map(({ at, entries }, index) => {
    places.set(`${key}/${index}`, at);
    const record: Record<string, unknown> = {};
    for (const entry of entries) {
      const place = `${key}/${index}/${entry.key}`;
      const type = fields.get(entry.key);
      if (!type) {
        const help =
          didYouMean(nearest(entry.key, fields.keys())) ||
          ` Its fields are ${listOf([...fields.keys()], 'and')}.`;
        diagnostics.push(
          diagnostic(
            entry.at,
            'key-unknown',
            `An entry of "${key}" has no field ${quote(entry.key)}.${help}`,
          ),
        );
      } else if (places.has(place)) {
        const message = `"${entry.key}" is given twice in one entry. Keep one, or start a new entry with "- ".`;
        diagnostics.push(diagnostic(entry.at, 'key-twice', message));
      } else {
        places.set(place, entry.value);
        // In a list of words, "null" is German for zero.
        const value =
          entry.value.text === 'null' && type === 'text' ? 'null' : readSingle(entry, type, diagnostics);
        if (value !== undefined) record[entry.key] = value;
      }
    }
    return record;
  });
  return records.length > 0 ? records : undefined;
}
