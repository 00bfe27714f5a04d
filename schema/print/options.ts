import { UsageError } from '../errors.ts';
import type { PrintOptionsByKind } from '../generated/print-options.js';
import schema from '../generated/print-options.schema.json' with { type: 'json' };
import { KINDS } from '../kinds/kinds.ts';
import { listOf, quote } from '../messages/wording.ts';
import type { Kind } from '../puz/puzzle.ts';

/** The print options of all kinds together. Each puzzle takes those that fit it. */
export type KindPrintOptions = NonNullable<PrintOptionsByKind['any']>;

/** An entry under `print` in a kind's options.schema.json: a choice, or else a switch. */
export interface PrintOption {
  description: string;
  enum?: string[];
  default?: string;
}

export function printOptionsOf(kind: Kind): [string, PrintOption][] {
  return Object.entries<PrintOption>(schema.properties[kind].properties);
}

/** Each name, with the choices that any kind offers under it. A switch has none. */
export const PRINT_CHOICES: ReadonlyMap<string, string[]> = new Map(
  Object.keys(schema.properties.any.properties).map((name) => {
    const meanings = KINDS.flatMap(printOptionsOf).filter(([other]) => other === name);
    return [name, [...new Set(meanings.flatMap(([, option]) => option.enum ?? []))]];
  }),
);

/** Picks the kinds' options out of all that `print` was given. Throws for a choice that no kind offers. */
export function readPrintOptions(given: object): KindPrintOptions {
  const options = Object.entries(given).filter(
    ([name, value]) => PRINT_CHOICES.has(name) && value !== undefined,
  );
  for (const [name, value] of options) {
    const choices = PRINT_CHOICES.get(name) ?? [];
    if (choices.length > 0 && !choices.includes(value))
      throw new UsageError('badOption', `--${name} must be ${listOf(choices, 'or')}, not ${quote(value)}.`);
  }
  return Object.fromEntries(options);
}

/** Those that fit one kind. What is meant for another is passed over, since one PDF may hold several kinds. */
export function printOptionsFor(kind: Kind, given: KindPrintOptions): KindPrintOptions {
  const fitting = new Map(printOptionsOf(kind));
  return Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) => fitting.has(name) && (fitting.get(name)?.enum?.includes(String(value)) ?? true),
    ),
  );
}
