import { number, plural, select } from '@messageformat/runtime';

/** What compiled messages call. The player hands it to each section, which saves a request for shared code. */
export const runtime = { number, plural, select };

export type Compiled<Value> = () => Promise<{ default(helpers: typeof runtime): Value }>;

/** Stands for each bracket of a tag. Compiled messages take it out of their values, so that none can pass for a tag. */
export const TAG_MARK = '\x01';

/** A message with tags, such as `<strong>`. Only `rich` in the player can show it. */
export interface Tagged {
  readonly tagged: unique symbol;
}

export type Values = Record<string, string | number>;

/** How to recognise a text that arrives in English, and to say it in another language. */
export type Phrase = [
  english: RegExp,
  translation: string | ((values: Values) => string),
  /** The values that are numbers. */
  numbers?: string[],
  /** What the server calls it. */
  code?: string,
];
