// Which days of a calendar have been solved on this device, and the streak that they make.

import { type Signal, signal } from '@preact/signals';
import type { Day } from '../../../schema/api/responses.ts';
import type { Score } from '../../../schema/game/score.ts';
import { PAGE, sharedList } from '../../storage/settings.ts';
import { openStore } from '../../storage/store.ts';
import type { Playable } from '../saves.ts';
import { watchGames } from '../session.ts';

/** The first game of a day that was not lost. */
export interface SolvedDay {
  version: 1;
  /** How many days in a row it makes, each solved while it was today's. 0 for one that was solved later. */
  streak: number;
  /** Absent for a game that had help. */
  score?: Score;
}

/** A server's embedded board has a page of its own, but the same calendar. */
const CALENDAR = PAGE.replace(/\/embed$/, '/');

const solved = openStore<SolvedDay>(
  'solved days',
  (stored): stored is SolvedDay =>
    (stored as SolvedDay | null)?.version === 1 && Number.isInteger((stored as SolvedDay).streak),
);

/** Who has played which of the latest deals to its end. */
const seen = sharedList('seen-deals');
const KEPT_ATTEMPTS = 50;

/** Rises whenever this page has recorded a day. */
export const daysRecorded: Signal<number> = signal(0);

export function recordDays(): void {
  watchGames(async (game) => {
    const {
      opened: { day },
      board: { rules },
      state,
      player,
    } = game;
    const status = rules.status(state);
    if (!day || status === 'playing') return;
    seen.value = [attemptOf(game, state, player), ...seen.peek()].slice(0, KEPT_ATTEMPTS);
    if (status === 'lost') return;
    const streak = day.isToday ? (await streakUpTo(day.previous)) + 1 : 0;
    await solved.change(
      keyOf(day.opens),
      (first) => first ?? { version: 1, streak, score: rules.score(state) },
    );
    daysRecorded.value++;
  });
}

/** An ending can show the solution, and today's deal stays the same. So a player's next try is on no leaderboard. */
export function unlessSeen(playable: Playable, start: unknown, player: string): unknown {
  const isSeen = playable.opened.day?.isToday && seen.peek().includes(attemptOf(playable, start, player));
  return (isSeen && playable.board.unranked?.(start)) || start;
}

function attemptOf({ opened, board }: Playable, state: unknown, player: string): string {
  return JSON.stringify([opened.id, opened.day?.opens, board.rules.division(state), player]);
}

export function readDay(opens: string): Promise<SolvedDay | undefined> {
  return solved.read(keyOf(opens));
}

/** Of one month, given as YYYY-MM. */
export async function solvedDaysIn(month: string): Promise<string[]> {
  return (await solved.keys(keyOf(month))).map((key) => key.slice(keyOf('').length));
}

/** A streak holds until today's puzzle has given way to the next unsolved. */
export async function currentStreak({ opens, previous }: Day): Promise<number> {
  return (await streakUpTo(opens)) || streakUpTo(previous);
}

async function streakUpTo(opens: string | undefined): Promise<number> {
  return (opens && (await readDay(opens))?.streak) || 0;
}

function keyOf(opens: string): string {
  return `${CALENDAR}#${opens}`;
}
