import type { SchemaObject } from 'ajv';
import { MAX_LENGTHS, SCHEMES } from '../../../schema/api/collection.ts';
import { KINDS } from '../../../schema/kinds/kinds.ts';

import { anyOf, distinct, optionsSchema } from './kind-schemas.ts';

const TEXT = ['string', 'number'];

/** What editors complete and check puzzles.yaml by. A puzzle's keys come from the options of each kind. */
export function manifestSchema(): SchemaObject {
  const { $schema, properties: kinds, definitions: shared } = optionsSchema();
  const optionOf = (kind: string, name: string): SchemaObject | undefined => {
    const option = kinds[kind].properties[name];
    return option && asTyped(shared[option.$ref?.split('/').at(-1)] ?? option);
  };
  const names = [...new Set(KINDS.flatMap((kind) => Object.keys(kinds[kind].properties)))];
  const meaningsOf = (name: string): SchemaObject[] =>
    distinct(KINDS.flatMap((kind) => optionOf(kind, name) ?? []));
  const settings: Record<string, SchemaObject> = {
    kind: {
      description: 'which game it is (default: it follows the source and the other keys)',
      enum: KINDS,
    },
    opens: {
      description: 'the day, as YYYY-MM-DD, until which it shows as a closed door',
      type: ['string', 'null'],
      pattern: '^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])$',
    },
    ...Object.fromEntries(names.map((name) => [name, anyOf(meaningsOf(name))])),
  };
  const settingKeys = Object.fromEntries(Object.keys(settings).map((name) => [name, refTo(name)]));
  const puzzleKeys = {
    source: refTo('source'),
    name: refTo('name'),
    answer: refTo('answer'),
    ...settingKeys,
  };
  const entry = {
    ...mapOf({
      ...puzzleKeys,
      except: {
        description: 'files or patterns to leave out of a folder or a pattern',
        type: ['array', 'string'],
        items: { type: 'string' },
      },
      overrides: {
        description: 'other keys for some files of a folder or a pattern, by their paths',
        type: 'object',
        additionalProperties: mapOf(puzzleKeys),
      },
    }),
    allOf: KINDS.map((kind) => {
      const narrowed = names
        .filter((name) => !optionOf(kind, name) || meaningsOf(name).length > 1)
        .map((name) => [name, optionOf(kind, name) ?? { type: 'null' }]);
      return {
        if: { required: ['kind'], properties: { kind: { const: kind } } },
        // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
        then: { properties: Object.fromEntries(narrowed) },
      };
    }),
  };
  return {
    $schema,
    title: 'Manifest',
    description:
      'puzzles.yaml, from which `puzzle-tools build` makes a collection. `puzzle-tools validate` adds the checks that a schema cannot make, such as that each source exists.',
    required: ['puzzles'],
    ...mapOf({
      title: { description: "the collection's title", type: TEXT, maxLength: MAX_LENGTHS.title },
      author: { description: 'who it is from', type: TEXT, maxLength: MAX_LENGTHS.author },
      message: {
        description: 'shown after the last puzzle of a hunt',
        type: TEXT,
        maxLength: MAX_LENGTHS.message,
      },
      sequence: {
        description: 'makes it a hunt: each puzzle opens when the one before is solved',
        type: 'boolean',
        default: false,
      },
      url: { description: 'the address at which it is published, for link previews', type: 'string' },
      searchable: { description: 'whether search engines may list it', type: 'boolean', default: false },
      theme: {
        description: 'its own look',
        ...mapOf({
          color: { description: 'the main colour, such as "#b00020"', type: 'string' },
          logo: { description: "a picture, from the manifest's folder", type: 'string' },
          scheme: {
            description: "light, dark, or as the reader's device is set",
            enum: SCHEMES,
            default: 'auto',
          },
        }),
      },
      listed: {
        description: 'whether `serve` shows these puzzles on its front page',
        type: 'boolean',
        default: false,
      },
      defaults: { description: 'keys for every entry whose kind they fit', ...mapOf(settingKeys) },
      puzzles: {
        description: 'the puzzles, in the order in which they are shown',
        type: ['array', 'null'],
        items: { anyOf: [entry, refTo('source')] },
      },
    }),
    definitions: {
      source: {
        description: "a picture, a word list, a folder or a pattern, from the manifest's folder",
        type: 'string',
        minLength: 1,
      },
      name: { description: "the puzzle's file name (default: the source's)", type: TEXT },
      answer: {
        description: 'what must be typed before this step of a hunt opens',
        type: [...TEXT, 'null'],
        maxLength: MAX_LENGTHS.answer,
      },
      ...settings,
    },
  };
}

/** An option may also be written as on the command line, such as 3x3, or be left empty to turn a default off. */
function asTyped({ description, 'x-argument': _, 'x-text': reader, ...shape }: SchemaObject): SchemaObject {
  const value = shape.type === 'string' && !shape.enum ? { ...shape, type: TEXT } : shape;
  const typed = reader ? [{ type: 'string', pattern: '^\\d' }] : [];
  return { description, anyOf: [value, ...typed, { type: 'null' }] };
}

function mapOf(properties: Record<string, SchemaObject>): SchemaObject {
  return { type: 'object', additionalProperties: false, properties };
}

function refTo(name: string): SchemaObject {
  return { $ref: `#/definitions/${name}` };
}
