import { UsageError } from '../../schema/errors.ts';
import schema from '../../schema/puzzle.schema.json' with { type: 'json' };

export function checkSeed(seed = 0): void {
  const { minimum, maximum } = schema.definitions.seed;
  if (!Number.isInteger(seed) || seed < minimum || seed > maximum) {
    throw new UsageError(`--seed must be from ${minimum} to ${maximum}, not ${seed}.`);
  }
}
