const FIRST_LEVEL_SCORE = 30;
const POINTS_A_LEVEL = 100;

/** The clock holds thirds of a millisecond, so that it drains by a whole number at every level. */
const TICKS_A_SECOND = 3000;

export interface Timed {
  score: number;
  /** What the clock held at `at`. */
  ticks: number;
  /** The time of the latest move, in milliseconds of play. */
  at: number;
  untimed?: boolean;
}

export function levelOf(score: number): number {
  return score < FIRST_LEVEL_SCORE ? 0 : 1 + Math.floor(score / POINTS_A_LEVEL);
}

/** The score at which `level` begins. */
export function scoreForLevel(level: number): number {
  return level < 2 ? level * FIRST_LEVEL_SCORE : (level - 1) * POINTS_A_LEVEL;
}

/** 1 + (level - 1) / 3 seconds a second, as ticks a millisecond. */
function drainOf({ score, untimed }: Timed): number {
  const level = levelOf(score);
  return level === 0 || untimed ? 0 : level + 2;
}

function ticksAt(timed: Timed, now: number): number {
  return Math.max(0, timed.ticks - drainOf(timed) * Math.max(0, now - timed.at));
}

/** What the clock shows at `now`. */
export function secondsLeft(timed: Timed, now: number): number {
  return ticksAt(timed, now) / TICKS_A_SECOND;
}

/** When the clock reaches zero if no word is played. At level 0, and in an untimed game, it never does. */
export function deadlineOf(timed: Timed): number {
  const drain = drainOf(timed);
  return drain === 0 ? Number.POSITIVE_INFINITY : timed.at + Math.ceil(timed.ticks / drain);
}

/** Runs the clock to `now`, then adds `points` to the score and as many seconds to the clock. */
export function advance(timed: Timed, now: number, points: number): Timed {
  return { score: timed.score + points, ticks: ticksAt(timed, now) + points * TICKS_A_SECOND, at: now };
}
