import { InvalidArgumentError, Option } from 'commander';
import { choice, wholeNumber } from '../../schema/make/option-text.ts';
import { reasonOf } from '../../schema/messages/wording.ts';
import { expandHome } from '../system/patterns.ts';

/** The help of an argument that takes any puzzles. */
export const PUZZLES = "names, .puz files, folders, manifests or patterns; '!pattern' leaves out";

/** Turns a reader of typed text into a parser for commander, which names the flag in the refusal. */
export function parser<T>(read: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw new InvalidArgumentError(reasonOf(error));
    }
  };
}

export function oneOf<T extends string>(
  choices: readonly T[],
  aliasesOf?: (choice: T) => readonly string[],
): (text: string) => T {
  return parser((text) => choice(text, choices, aliasesOf));
}

export function port(text: string): number {
  const number = parser(wholeNumber)(text);
  if (number > 65_535) throw new InvalidArgumentError('A port is from 1 to 65535, or 0 for any free one.');
  return number;
}

export function nonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

/** Expands the `~` that a shell leaves alone in quotes, after `=`, and on Windows. */
export function path(text: string): string {
  return expandHome(nonEmpty(text));
}

/** The URL is checked where it is used, since commander would quote it, password and all. */
export function databaseOption(description: string): Option {
  return new Option('--database <url>', description).env('PUZZLE_TOOLS_DATABASE').argParser((url) => {
    // An unset shell variable must not fall back to SQLite unnoticed. In the environment, empty means unset.
    if (url === '' && process.env.PUZZLE_TOOLS_DATABASE !== '')
      throw new InvalidArgumentError('It cannot be empty.');
    return url;
  });
}
