import schema from '../generated/options.schema.json' with { type: 'json' };
import { KINDS } from '../kinds/kinds.ts';
import type { Kind } from '../puz/puzzle.ts';

/** The JSON Schema of one option, as far as generic code reads it. */
export interface OptionSchema {
  $ref?: string;
  description?: string;
  type?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  properties?: Record<string, OptionSchema>;
  'x-argument'?: string;
  'x-text'?: string;
}

const definitions: Record<string, OptionSchema> = schema.definitions;

/** A kind's options by name, the dedication included. */
export function optionSchemasOf(kind: Kind): Map<string, OptionSchema> {
  const properties: Record<string, OptionSchema> = schema.properties[kind].properties;
  return new Map(
    Object.entries(properties).map(([name, option]) => [
      name,
      definitions[option.$ref?.replace('#/definitions/', '') ?? ''] ?? option,
    ]),
  );
}

/** The options of all kinds. One that two kinds share means the same in both. */
export const ALL_OPTIONS: ReadonlyMap<string, OptionSchema> = new Map(
  KINDS.flatMap((kind) => [...optionSchemasOf(kind)]),
);

export function kindsWithOption(name: string): Kind[] {
  return KINDS.filter((kind) => optionSchemasOf(kind).has(name));
}
