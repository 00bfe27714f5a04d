import schema from '../puzzle.schema.json' with { type: 'json' };
import type { Kind, Puzzle } from './puzzle.ts';

interface KindShape {
  type?: unknown;
  dependencies?: Record<string, { properties: { version: { minimum: number } } }>;
}

const definitions: Record<Kind, KindShape> = schema.definitions;

export const NEWEST_VERSION: number = Math.max(...schema.definitions.version.enum);

/** The oldest version of the extended format that has all of these keys, so that older releases read what they can. */
export function versionFor(kind: Kind, keys: Iterable<string>): NonNullable<Puzzle['version']> {
  const needed = [...keys].map(
    (key) => definitions[kind].dependencies?.[key]?.properties.version.minimum ?? 1,
  );
  return Math.max(1, ...needed) as NonNullable<Puzzle['version']>;
}

/** An extended puzzle with the version that its keys need. */
export function versioned<P extends Puzzle>(puzzle: P): P {
  const keys = Object.entries(puzzle).flatMap(([key, value]) => (value === undefined ? [] : key));
  return { ...puzzle, version: versionFor(puzzle.kind, keys) };
}
