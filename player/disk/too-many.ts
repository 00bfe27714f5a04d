import { PlayerError } from '../errors/player-error.ts';

export function tooMany(source: string, limit: number, things: string): PlayerError {
  const message = `${source} holds more than ${limit.toLocaleString('en')} ${things}. Open a smaller part of it.`;
  return new PlayerError(message, source);
}
