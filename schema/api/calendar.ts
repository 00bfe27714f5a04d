// A collection whose puzzles have days, as a calendar. Days are YYYY-MM-DD and months YYYY-MM, so they sort as text.
import type { About } from './collection.ts';
import { doorAt } from './doors.ts';
import type { CalendarAnswer, CardAnswer, Day } from './responses.ts';

/** The address of the newest open day, unless a puzzle has that name. */
export const TODAY = 'today';

/** The day that the time `now` falls on, in the time zone of this computer. */
export function dayAt(now: number): string {
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

/** `Member` is whatever a backend finds a puzzle by. */
export class Calendar<Member extends { opens?: string }> {
  private readonly byDay = new Map<string, Member[]>();
  /** In order, each once. */
  private readonly days: string[];

  constructor(members: readonly Member[]) {
    for (const member of members) {
      if (!member.opens) continue;
      if (!this.byDay.has(member.opens)) this.byDay.set(member.opens, []);
      this.byDay.get(member.opens)?.push(member);
    }
    this.days = [...this.byDay.keys()].sort();
  }

  /** One day is a list with a date, and a hunt has an order of its own. */
  isShownFor({ sequence }: About): boolean {
    return this.days.length > 1 && !sequence;
  }

  /** What `TODAY` leads to. Before the first day, that is its closed door. */
  todaysMember(now: number): Member | undefined {
    return this.byDay.get(this.newestOpen(now) ?? this.days[0] ?? '')?.[0];
  }

  dayOf(opens: string, now: number): Day {
    return {
      opens,
      isToday: opens === this.newestOpen(now),
      previous: this.days[this.days.indexOf(opens) - 1],
    };
  }

  /** Without `wanted`, or for a month with no day, the one that matters now. `cardOf` is asked only of open days. */
  async month(
    now: number,
    wanted: string | undefined,
    cardOf: (member: Member) => Promise<CardAnswer | undefined>,
  ): Promise<CalendarAnswer> {
    const newest = this.newestOpen(now);
    const months = [...new Set(this.days.map(monthOf))];
    const month =
      [wanted, dayAt(now), newest].map((day) => monthOf(day ?? '')).find((one) => months.includes(one)) ??
      months[0] ??
      monthOf(dayAt(now));
    const cardsOn = async (day: string): Promise<CardAnswer[]> =>
      (await Promise.all((this.byDay.get(day) ?? []).map(cardOf))).flatMap((card) => card ?? []);
    const days = this.days
      .filter((day) => monthOf(day) === month)
      .map(async (opens) => doorAt(now, opens) ?? { opens, cards: await cardsOn(opens) });
    return {
      month,
      earlier: months[months.indexOf(month) - 1],
      later: months[months.indexOf(month) + 1],
      days: await Promise.all(days),
      today: newest ? { ...this.dayOf(newest, now), cards: await cardsOn(newest) } : undefined,
      next: this.days.find((day) => doorAt(now, day)),
    };
  }

  private newestOpen(now: number): string | undefined {
    return this.days.findLast((day) => !doorAt(now, day));
  }
}
