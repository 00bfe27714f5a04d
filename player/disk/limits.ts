import { PlayerError } from '../errors/player-error.ts';

/** For one zip, and for a chosen folder. */
export const MAX_FILES = 20_000;
/** For one zip, packed and unpacked alike. */
export const MAX_ZIP_BYTES = 2 ** 30;
export const MAX_PUZZLES = 1000;

export function tooMany(source: string, limit: number, things: string): PlayerError {
  const message = `${source} holds more than ${limit.toLocaleString('en')} ${things}. Open a smaller part of it.`;
  return new PlayerError(message, source);
}
