import type { Dedication } from './maker.ts';

const KEYS = ['title', 'author', 'credit', 'message'] as const;

/** The dedication among the options, without its blank parts. */
export function dedicationOf(options: Dedication): Dedication {
  return Object.fromEntries(KEYS.map((key) => [key, options[key]?.trim()]).filter(([, text]) => text));
}
