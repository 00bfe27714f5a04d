import { UsageError } from '../errors.ts';
import { validateOptionsByKind } from '../generated/options.js';
import { KINDS, loadMaker } from '../kinds/kinds.ts';
import { didYouMean, listOf, nearest, quote } from '../messages/wording.ts';
import type { Kind } from '../puz/puzzle.ts';
import type { OptionsOf } from './maker.ts';
import { ALL_OPTIONS, kindsWithOption, type OptionSchema, optionSchemasOf } from './option-schemas.ts';
import { READERS } from './option-text.ts';

/**
 * Checks the options of a recipe, from whichever way in they came, before any source is read.
 * A value may be given as people type it, such as "3x3". Rejects with a UsageError.
 */
export async function readOptions(kind: Kind, given: Record<string, unknown>): Promise<OptionsOf> {
  if (!KINDS.includes(kind))
    throw new UsageError('badOption', `--kind must be ${listOf(KINDS, 'or')}, not ${quote(kind)}.`);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = Object.fromEntries(entries.map(([name, value]) => [name, readValue(kind, name, value)]));
  // The maker knows the narrower limits, so it speaks first.
  (await loadMaker(kind)).checkOptions?.(options);
  if (validateOptionsByKind({ [kind]: options })) return options;
  const [, , name = '', part] = validateOptionsByKind.errors?.[0]?.instancePath.split('/') ?? [];
  throw new UsageError('badOption', explain(kind, name, part, options[name]));
}

function readValue(kind: Kind, name: string, value: unknown): unknown {
  const fitting = kindsWithOption(name);
  if (!fitting.includes(kind)) {
    throw new UsageError(
      'unknownOption',
      fitting.length > 0
        ? `--${name} does not fit --kind ${kind}. Leave it out, or use --kind ${fitting.join(' or ')}.`
        : `There is no option ${quote(name)}.${didYouMean(nearest(name, ALL_OPTIONS.keys()))}`,
    );
  }
  if (typeof value !== 'string') return value;
  try {
    return READERS[optionSchemasOf(kind).get(name)?.['x-text'] ?? '']?.(value) ?? value.trim();
  } catch (error) {
    throw new UsageError(
      'badOption',
      `--${name} cannot be ${quote(value)}. ${(error as UsageError).message}`,
    );
  }
}

/** `part` is the field at fault, where the option's value is an object. */
function explain(kind: Kind, name: string, part: string | undefined, value: unknown): string {
  const { properties, minimum, maximum, maxLength, description }: OptionSchema =
    optionSchemasOf(kind).get(name) ?? {};
  const field = part && properties?.[part];
  if (field) {
    const count = JSON.stringify((value as Record<string, unknown>)[part]);
    return `A ${name} has ${field.minimum} to ${field.maximum} ${part}, not ${count}.`;
  }
  if (maxLength && typeof value === 'string') {
    return `--${name} has ${[...value].length} characters, and the limit is ${maxLength}.`;
  }
  const given = JSON.stringify(value);
  if (maximum === undefined) return `--${name} cannot be ${given} (${description}).`;
  return `--${name} must be ${Number.isInteger(value) ? '' : 'a whole number '}from ${minimum} to ${maximum}, not ${given}.`;
}
