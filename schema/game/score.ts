export interface Score {
  /** `speed` counts moves as well, but ranks by time, and is shown in hundredths. */
  unit: 'moves' | 'points' | 'time' | 'speed';
  /** Moves or points; for `time`, the milliseconds again. */
  value: number;
  milliseconds: number;
}

/** How a game went on the things that its puzzle lists to find, such as the words of a spelling list. */
export interface Checklist {
  found: string[];
  missed: string[];
}

/** Sort keys, lowest first. Equal keys keep the earlier score ahead. */
export function rankOf({ unit, value, milliseconds }: Score): [number, number] {
  if (unit === 'speed') return [milliseconds, value];
  return unit === 'points' ? [-value, 0] : [value, milliseconds];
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

export function describeScore({ unit, value, milliseconds }: Score): string {
  const plural = value === 1 ? '' : 's';
  switch (unit) {
    case 'moves':
      return `${value} move${plural} · ${formatDuration(milliseconds)}`;
    case 'speed':
      return `${formatHundredths(milliseconds)} · ${value} move${plural}`;
    case 'points':
      return `${value} point${plural}`;
    case 'time':
      return formatDuration(milliseconds);
  }
}
