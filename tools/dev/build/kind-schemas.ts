import { readFileSync } from 'node:fs';
import type { SchemaObject } from 'ajv';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { packagePath } from '../../package-path.ts';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';

/** What a valid puzzle is, from the keys of each kind. */
export function puzzleSchema(): SchemaObject {
  return {
    $schema: DRAFT_07,
    $id: 'puzzle.schema.json',
    title: 'Puzzle',
    description:
      'A .puz file as JSON. `puzzle-tools validate` adds the checks that a schema cannot make, such as that each image exists and is whole.',
    type: 'object',
    required: ['kind'],
    properties: {
      kind: {
        description: `Which game this is. A .puz file with no kind line is a ${KINDS[0]} with no version.`,
        enum: KINDS,
      },
    },
    allOf: KINDS.map((kind) => ({
      if: { required: ['kind'], properties: { kind: { const: kind } } },
      // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
      then: { $ref: `#/definitions/${kind}` },
    })),
    definitions: {
      ...Object.fromEntries(KINDS.map((kind) => [kind, withVersions(readPart(`kinds/${kind}/keys`))])),
      ...readPart('puz/shared').definitions,
    },
  };
}

/** Turns each key's `x-since` into the rule that a puzzle with that key has at least that version. */
function withVersions(keys: SchemaObject): SchemaObject {
  for (const [key, { 'x-since': minimum, ...shape }] of Object.entries<SchemaObject>(keys.properties)) {
    if (!minimum) continue;
    keys.properties[key] = shape;
    keys.dependencies = {
      ...keys.dependencies,
      [key]: { properties: { version: { type: 'integer', minimum } } },
    };
  }
  return keys;
}

/** The options of each kind, under the kind's name. */
export function optionsSchema(): SchemaObject {
  const { definitions } = readPart('make/shared');
  const kinds = KINDS.map((kind) => {
    const { title, properties } = readPart(`kinds/${kind}/options`);
    const all = { ...properties, ...definitions.dedication.properties };
    return [kind, { title, type: 'object', additionalProperties: false, properties: all }];
  });
  return {
    $schema: DRAFT_07,
    $id: 'options.schema.json',
    title: 'OptionsByKind',
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(kinds),
    definitions,
  };
}

/** The print options of each kind under the kind's name, and under `any` those of all kinds together. */
export function printOptionsSchema(): SchemaObject {
  const byKind: Record<string, SchemaObject> = Object.fromEntries(
    KINDS.map((kind) => [kind, readPart(`kinds/${kind}/options`).print ?? {}]),
  );
  const all = Object.values(byKind);
  const any = all
    .flatMap(Object.keys)
    .map((name) => [name, anyOf(distinct(all.flatMap((one) => one[name] ?? [])))]);
  const objects = Object.entries({ ...byKind, any: Object.fromEntries(any) }).map(([name, properties]) => [
    name,
    { type: 'object', additionalProperties: false, properties },
  ]);
  return {
    $schema: DRAFT_07,
    $id: 'print-options.schema.json',
    title: 'PrintOptionsByKind',
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(objects),
  };
}

export function distinct(schemas: SchemaObject[]): SchemaObject[] {
  return [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
}

/** One schema for a name that kinds give these meanings. */
export function anyOf(meanings: SchemaObject[]): SchemaObject {
  const description = meanings.map((meaning) => meaning.description).join('; or ');
  return meanings.length > 1 ? { description, anyOf: meanings } : (meanings[0] as SchemaObject);
}

/** Once the parts are joined, what they share is in the same file. */
function readPart(name: string): SchemaObject {
  return JSON.parse(readFileSync(packagePath(`schema/${name}.schema.json`), 'utf8'), (key, value) =>
    key === '$ref' ? value.replace(/^[^#]*/, '') : value,
  );
}
