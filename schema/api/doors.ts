/** Stands in a gallery for a puzzle that has not opened yet, and says nothing else about it. */
export interface Door {
  /** A day, as YYYY-MM-DD. */
  opens: string;
}

/** When a day begins in the time zone of this computer. */
export function startOf(day: string): Date {
  return new Date(`${day}T00:00`);
}

/** The door that a puzzle is behind at the time `now`, if any. */
export function doorAt(now: number, opens: string | undefined): Door | undefined {
  return opens !== undefined && now < startOf(opens).getTime() ? { opens } : undefined;
}

export function whyClosed({ opens }: Door): string {
  const day = startOf(opens).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return `This puzzle opens on ${day}. Come back then!`;
}
