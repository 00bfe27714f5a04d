import shared from './shared.schema.json' with { type: 'json' };

const { properties } = shared.definitions.dedication;

export type Dedication = { [Key in keyof typeof properties]?: string };

export const DEDICATION_KEYS = Object.keys(properties) as (keyof Dedication)[];

/** The texts among the options, without those that are blank. */
export function dedicationOf(options: Dedication): Dedication {
  return Object.fromEntries(DEDICATION_KEYS.map((key) => [key, options[key]]).filter(([, text]) => text));
}
