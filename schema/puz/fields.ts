import { KINDS } from '../kinds/kinds.ts';
import schema from '../puzzle.schema.json' with { type: 'json' };
import type { Kind, Puzzle } from './puzzle.ts';

/** How a key's value is written in a .puz file. `tiles` are the numbered lines, and `records` a list of maps. */
export type FieldType =
  'text' | 'keyword' | 'choice' | 'boolean' | 'integer' | 'path' | 'list' | 'records' | 'tiles';

interface Shape {
  $ref?: string;
  type?: string;
  const?: unknown;
  enum?: unknown[];
  items?: Shape;
  maxItems?: number;
  /** The reader works it out, and no line of the file holds it. */
  readOnly?: boolean;
  allOf?: Shape[];
  else?: Shape;
  propertyNames?: Shape;
  properties?: Record<string, Shape>;
}

const definitions: Record<string, Shape> = schema.definitions;

/** The kind of a file with no `kind` line. */
export const CLASSIC_KIND: Kind = KINDS[0];
export const CLASSIC_KEYS: readonly string[] = [...fieldsOf(CLASSIC_KIND).keys()].filter((key) =>
  definitions[CLASSIC_KIND]?.else?.propertyNames?.enum?.includes(key),
);
export const MAX_TILES = definitions[CLASSIC_KIND]?.properties?.tiles?.maxItems as number;

/** A kind's keys in the order that they are written, read off the schema. */
export function fieldsOf(kind: Kind): Map<string, FieldType> {
  return typesIn(definitions[kind]);
}

/** The same for each record of one of its lists. */
export function recordFieldsOf(kind: Kind, key: string): Map<string, FieldType> {
  return typesIn(definitions[kind]?.properties?.[key]?.items);
}

function typesIn(object: Shape | undefined): Map<string, FieldType> {
  const written = Object.entries(object?.properties ?? {}).filter(([, { readOnly }]) => !readOnly);
  return new Map(written.map(([key, shape]) => [key, typeOf(shape)]));
}

/** The keys of all kinds. One that two kinds share has the same type in both. */
export const ALL_FIELDS: ReadonlyMap<string, FieldType> = new Map(
  KINDS.flatMap((kind) => [...fieldsOf(kind)]),
);

/** The same puzzle with each of its images at another path. */
export function withPaths<P extends Puzzle>(puzzle: P, move: (path: string) => string): P {
  const entries = Object.entries(puzzle).map(([key, value]) => {
    const type = typeOf(definitions[puzzle.kind]?.properties?.[key] ?? {});
    if (type === 'tiles') return [key, (value as string[]).map(move)];
    return [key, type === 'path' ? move(value as string) : value];
  });
  return Object.fromEntries(entries);
}

function typeOf(shape: Shape): FieldType {
  const name = (shape.allOf?.[0] ?? shape).$ref?.replace('#/definitions/', '');
  if (name === 'path') return 'path';
  if (name) return typeOf(definitions[name] ?? {});
  if (shape.items?.properties) return 'records';
  if (shape.items) return typeOf(shape.items) === 'path' ? 'tiles' : 'list';
  if (shape.type === 'integer' || typeof shape.enum?.[0] === 'number') return 'integer';
  if (shape.type === 'boolean') return 'boolean';
  if (shape.enum) return 'choice';
  return shape.const ? 'keyword' : 'text';
}
