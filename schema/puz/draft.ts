import { type Diagnostic, diagnostic, FILE_START, type Position } from './diagnostic.ts';
import { type Entry, isTileKey } from './entries.ts';
import { type FieldType, fieldsOf } from './fields.ts';
import type { Keys } from './keys.ts';
import type { Kind } from './puzzle.ts';
import { readInteger } from './scalar.ts';
import { readItems, readValue } from './values.ts';
import { versionFor } from './version.ts';

/** A file's values as JSON, not yet checked, with the way back to its lines. */
export interface Draft {
  kind: Kind;
  values: Record<string, unknown>;
  /** By key, or by `key/index` for an item of a list. */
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
    const value = type === 'list' ? readList(key, entry, draft) : readSingle(entry, type, diagnostics);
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

export function placeOf({ places }: Draft, key: string, index?: number): Position {
  return places.get(`${key}/${index}`) ?? places.get(key) ?? FILE_START;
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

/** A list with no language is English, whose tiles have no capitals or accents. */
function plainLetters(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .toLowerCase();
}

function readList(key: string, entry: Entry, { places, values }: Draft): string[] | undefined {
  if (entry.continued.length === 0 && isNothing(entry.value.text)) return undefined;
  const items = readItems(entry);
  for (const [index, item] of items.entries()) places.set(`${key}/${index}`, item);
  return items.length > 0
    ? items.map(({ text }) => (values.language ? text.normalize() : plainLetters(text)))
    : undefined;
}
