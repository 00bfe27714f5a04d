export interface Score {
  /** `time`, or one of its kind's `units`. */
  unit: string;
  /** How many of that unit; for `time`, the milliseconds again. */
  value: number;
  milliseconds: number;
}

/** How scores of one unit are ranked, and named in a report. */
export interface Unit {
  /** Games come so quickly that a leaderboard shows only each player's best. */
  onePerPlayer?: boolean;
  /** What `value` counts, in the singular. Without one, only the time counts. */
  noun?: string;
  inHundredths?: boolean;
  /** Sort keys, lowest first. */
  rank(score: Score): [number, number];
}

export const TIME: Unit = { rank: ({ milliseconds }) => [milliseconds, milliseconds] };

/** How a game went on the things that its puzzle lists to find, such as the words of a spelling list. */
export interface Checklist {
  found: string[];
  missed: string[];
}

/** "3:07", or "1:03:07" from an hour on. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, '0');
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

/** "7.25", or "1:07.25" from a minute on. Thousandths are cut off, as in speed competitions. */
export function formatHundredths(milliseconds: number): string {
  const hundredths = String(Math.floor(milliseconds / 10) % 100).padStart(2, '0');
  return `${formatDuration(milliseconds).replace(/^0:0?/, '')}.${hundredths}`;
}
