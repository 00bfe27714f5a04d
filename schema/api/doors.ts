import { type Coded, coded } from '../messages/coded.ts';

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

export function whyClosed({ opens }: Door): Coded {
  return coded('doorClosed', { date: `${opens}T00:00` });
}
