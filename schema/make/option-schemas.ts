import schema from '../generated/options.schema.json' with { type: 'json' };
import { KINDS } from '../kinds/kinds.ts';
import type { Kind } from '../puz/puzzle.ts';

/** The JSON Schema of one option, as far as generic code reads it. */
export interface OptionSchema {
  $ref?: string;
  description?: string;
  type?: string;
  default?: unknown;
  enum?: unknown[];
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

/** Each meaning of an option's name, with the kinds that give it that one. */
export function meaningsOf(name: string): { schema: OptionSchema; kinds: Kind[] }[] {
  const meanings = new Map<string, { schema: OptionSchema; kinds: Kind[] }>();
  for (const kind of kindsWithOption(name)) {
    const schema = optionSchemasOf(kind).get(name) as OptionSchema;
    const spelled = JSON.stringify(schema);
    meanings.set(spelled, { schema, kinds: [...(meanings.get(spelled)?.kinds ?? []), kind] });
  }
  return [...meanings.values()];
}

/**
 * The options of all kinds, for where the kind is not yet known. Of a name that has several meanings it holds only
 * what they agree on, and leaves the rest to `readOptions`.
 */
export const ALL_OPTIONS: ReadonlyMap<string, OptionSchema> = new Map(
  KINDS.flatMap((kind) => [...optionSchemasOf(kind).keys()]).map((name) => {
    const [first = {}, ...others] = meaningsOf(name).map(({ schema }) => schema);
    const agreed = Object.entries(first).filter(([key, value]) =>
      others.every((other) => JSON.stringify(other[key as keyof OptionSchema]) === JSON.stringify(value)),
    );
    return [name, Object.fromEntries(agreed)];
  }),
);

export function kindsWithOption(name: string): Kind[] {
  return KINDS.filter((kind) => optionSchemasOf(kind).has(name));
}
