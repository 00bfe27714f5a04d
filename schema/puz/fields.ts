import { KINDS } from '../kinds/kinds.ts';
import schema from '../puzzle.schema.json' with { type: 'json' };
import type { Kind, Puzzle } from './puzzle.ts';

/** How a key's value is written in a .puz file. `tiles` are the numbered lines. */
export type FieldType = 'text' | 'keyword' | 'choice' | 'boolean' | 'integer' | 'path' | 'list' | 'tiles';

interface Shape {
  $ref?: string;
  type?: string;
  const?: unknown;
  enum?: unknown[];
  dependencies?: Record<string, { properties: { version: { minimum: number } } }>;
  items?: Shape;
  properties?: Record<string, Shape>;
}

const definitions: Record<string, Shape> = schema.definitions;

/** The kind of a file with no `kind` line. */
export const CLASSIC_KIND: Kind = 'slider';
export const CLASSIC_KEYS: readonly string[] = schema.definitions.slider.else.propertyNames.enum;
export const MAX_TILES: number = schema.definitions.slider.properties.tiles.maxItems;
export const NEWEST_VERSION: number = Math.max(...schema.definitions.version.enum);

/** The oldest version of the extended format that has all of these keys, so that older releases read what they can. */
export function versionFor(kind: Kind, keys: Iterable<string>): NonNullable<Puzzle['version']> {
  const needed = [...keys].map(
    (key) => definitions[kind]?.dependencies?.[key]?.properties.version.minimum ?? 1,
  );
  return Math.max(1, ...needed) as NonNullable<Puzzle['version']>;
}

/** An extended puzzle with the version that its keys need. */
export function versioned<P extends Puzzle>(puzzle: P): P {
  const keys = Object.entries(puzzle).flatMap(([key, value]) => (value === undefined ? [] : key));
  return { ...puzzle, version: versionFor(puzzle.kind, keys) };
}

/** A kind's keys in the order that they are written, read off the schema. */
export function fieldsOf(kind: Kind): Map<string, FieldType> {
  const properties = Object.entries(definitions[kind]?.properties ?? {});
  return new Map(properties.map(([key, shape]) => [key, typeOf(shape)]));
}

/** The keys of all kinds. One that two kinds share has the same type in both. */
export const ALL_FIELDS: ReadonlyMap<string, FieldType> = new Map(
  KINDS.flatMap((kind) => [...fieldsOf(kind)]),
);

function typeOf(shape: Shape): FieldType {
  const name = shape.$ref?.replace('#/definitions/', '');
  if (name === 'path') return 'path';
  if (name) return typeOf(definitions[name] ?? {});
  if (shape.items) return typeOf(shape.items) === 'path' ? 'tiles' : 'list';
  if (shape.type === 'integer' || typeof shape.enum?.[0] === 'number') return 'integer';
  if (shape.type === 'boolean') return 'boolean';
  if (shape.enum) return 'choice';
  return shape.const ? 'keyword' : 'text';
}
