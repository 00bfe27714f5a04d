import { UsageError } from '../../schema/errors.ts';
import schema from '../../schema/puzzle.schema.json' with { type: 'json' };
import type { Dedication } from './maker.ts';

const KEYS = ['title', 'author', 'credit', 'message'] as const;

/** The dedication among the options, without its blank parts. */
export function dedicationOf(options: Dedication): Dedication {
  return Object.fromEntries(KEYS.map((key) => [key, options[key]?.trim()]).filter(([, text]) => text));
}

export function checkDedication(options: Dedication): void {
  const dedication = dedicationOf(options);
  for (const key of KEYS) {
    const { length } = [...(dedication[key] ?? '')];
    const { maxLength } = schema.definitions[key];
    if (length > maxLength) {
      throw new UsageError(`--${key} has ${length} characters, and the limit is ${maxLength}.`);
    }
  }
}
