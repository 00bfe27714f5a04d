import { InvalidArgumentError, Option } from 'commander';

/** The URL is checked where it is used, since commander would quote it, password and all. */
export function databaseOption(description: string): Option {
  return new Option('--database <url>', description).env('PUZZLE_TOOLS_DATABASE').argParser((url) => {
    // An unset shell variable must not fall back to SQLite unnoticed. In the environment, empty means unset.
    if (url === '' && process.env.PUZZLE_TOOLS_DATABASE !== '')
      throw new InvalidArgumentError('It cannot be empty.');
    return url;
  });
}
