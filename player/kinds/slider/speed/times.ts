/** A deal that the player began. One that was given up has no `milliseconds`: a DNF, for "did not finish". */
export interface Attempt {
  /** The deal's, by which an attempt counts only once. */
  seed: number;
  moves: number;
  milliseconds?: number;
}

/** Times are milliseconds. An average is infinite when it is a DNF, and absent until there are enough attempts. */
export interface Figures {
  single?: number;
  ao5?: number;
  ao12?: number;
  moves?: number;
  tilesPerSecond?: number;
}

export interface Times {
  version: 1;
  /** How many deals were solved in all. */
  solved: number;
  /** Newest first, and as many as the longest average needs. */
  latest: Attempt[];
  bests: Figures;
  /** The bests that the newest attempt has improved. */
  beaten: (keyof Figures)[];
}

export const NO_TIMES: Times = { version: 1, solved: 0, latest: [], bests: {}, beaten: [] };

const LONGEST_AVERAGE = 12;

/** Cut to hundredths, as it is shown, so that an average can be checked by hand. */
export function timeOf({ milliseconds = Number.POSITIVE_INFINITY }: Pick<Attempt, 'milliseconds'>): number {
  return Math.floor(milliseconds / 10) * 10;
}

export function tilesPerSecond(moves: number, milliseconds: number): number | undefined {
  return milliseconds > 0 ? (1000 * moves) / milliseconds : undefined;
}

/** The mean of the newest `count` without their best and worst. So one DNF drops out, and two make it a DNF. */
export function averageOf(count: number, latest: readonly Attempt[]): number | undefined {
  if (latest.length < count) return undefined;
  const times = latest.slice(0, count).map(timeOf);
  const counted = times.sort((a, b) => (a === b ? 0 : a - b)).slice(1, -1);
  return Math.round(counted.reduce((sum, time) => sum + time) / counted.length / 10) * 10;
}

/** The figures as of the newest attempt. */
export function currentFigures(latest: readonly Attempt[]): Figures {
  const [newest] = latest;
  const figures = {
    single: newest && timeOf(newest),
    ao5: averageOf(5, latest),
    ao12: averageOf(12, latest),
  };
  if (newest?.milliseconds === undefined) return figures;
  return { ...figures, moves: newest.moves, tilesPerSecond: tilesPerSecond(newest.moves, timeOf(newest)) };
}

export function withAttempt(times: Times, attempt: Attempt): Times {
  if (times.latest.some(({ seed }) => seed === attempt.seed)) return times;
  const latest = [attempt, ...times.latest].slice(0, LONGEST_AVERAGE);
  const bests = { ...times.bests };
  const beaten: Times['beaten'] = [];
  for (const [name, value] of Object.entries(currentFigures(latest)) as [keyof Figures, number][]) {
    const best = bests[name];
    const isBetter = best === undefined || (name === 'tilesPerSecond' ? value > best : value < best);
    if (!Number.isFinite(value) || !isBetter) continue;
    bests[name] = value;
    if (best !== undefined) beaten.push(name);
  }
  const solved = times.solved + (attempt.milliseconds === undefined ? 0 : 1);
  return { version: 1, solved, latest, bests, beaten };
}

export function isTimes(stored: unknown): stored is Times {
  const times = stored as Partial<Times> | null;
  return (
    times?.version === 1 &&
    Number.isFinite(times.solved) &&
    Array.isArray(times.beaten) &&
    Array.isArray(times.latest) &&
    times.latest.every((one) => [one?.seed, one?.moves, one?.milliseconds ?? 0].every(Number.isFinite)) &&
    times.bests instanceof Object &&
    Object.values(times.bests).every(Number.isFinite)
  );
}
