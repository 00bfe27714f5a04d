export interface Score {
  unit: 'moves' | 'points' | 'time';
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

export function describeScore({ unit, value, milliseconds }: Score): string {
  const plural = value === 1 ? '' : 's';
  switch (unit) {
    case 'moves':
      return `${value} move${plural} · ${formatDuration(milliseconds)}`;
    case 'points':
      return `${value} point${plural}`;
    case 'time':
      return formatDuration(milliseconds);
  }
}
