// The front page of a dated collection: today's puzzle, then a month of doors.
import type { VNode } from 'preact';
import { dayAt, monthOf } from '../../../schema/api/calendar.ts';
import { startOf } from '../../../schema/api/doors.ts';
import type { CalendarAnswer } from '../../../schema/api/responses.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { PuzzleCard } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { DayResult } from '../../game/daily/DayResult.tsx';
import { solvedDaysIn } from '../../game/daily/days.ts';
import { translateName } from '../../kinds/registry.ts';
import { useCurrent } from '../../ui/async.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { formatDate, t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { hrefOfCard, PuzzleCards, showDay } from './PuzzleCards.tsx';
import './calendar.css';

/** `query` may name a `month`, or a `day` whose several puzzles are to be listed. */
export function CalendarView({ query }: { query: URLSearchParams }): VNode {
  const chosen = query.get('day');
  const wanted = (chosen ?? query.get('month'))?.match(/^\d{4}-\d\d/)?.[0];
  const { value, failed } = useCurrent(async () => {
    const calendar = await backend.readCalendar(wanted);
    return { calendar, solved: await solvedDaysIn(calendar.month) };
  }, [wanted]);
  if (!value)
    return (
      <p class="muted" role="status">
        {failed && t.gallery.cannotList}
      </p>
    );
  const { calendar, solved } = value;
  const listed = calendar.days.find(({ opens }) => opens === chosen);
  return (
    <div class="calendar">
      <Today calendar={calendar} />
      <section class="stack">
        <MonthHeading calendar={calendar} />
        <Month calendar={calendar} solved={solved} />
        {listed?.cards && (
          <>
            <h2 ref={(heading) => heading?.scrollIntoView({ block: 'nearest' })}>{showDay(listed.opens)}</h2>
            <PuzzleCards cards={listed.cards} />
          </>
        )}
        <a href={hrefOf('gallery', '', { page: '1' })}>{t.calendar.allPuzzles}</a>
      </section>
    </div>
  );
}

function Today({ calendar: { today, next } }: { calendar: CalendarAnswer }): VNode {
  const isToday = today?.opens === dayAt(Date.now());
  return (
    <section class="card stack today">
      {today && (
        <h2>
          {isToday ? t.calendar.today : t.calendar.latest} <small class="muted">{showDay(today.opens)}</small>
        </h2>
      )}
      {today?.cards.map((card) => (
        <a key={card.address} class="today-puzzle" href={hrefOfCard(card)}>
          <Cover url={card.thumbnailUrl} isMystery={card.isMystery} />
          <strong dir="auto">{card.title}</strong>
          <small class="muted">
            {translateName(factsOf(card.kind).label)} · {translateName(card.shape)}
          </small>
          <span class="button primary">
            <Icon name="play" /> {t.shell.play}
          </span>
        </a>
      ))}
      <DayResult day={today} />
      {next && <p class="muted">{(today ? t.calendar.next : t.calendar.first)({ day: showDay(next) })}</p>}
    </section>
  );
}

function MonthHeading({ calendar: { month, earlier, later } }: { calendar: CalendarAnswer }): VNode {
  const step = (to: string | undefined, icon: 'previous' | 'next', label: string): VNode => (
    <a
      class="button quiet square"
      href={hrefOf('gallery', '', { month: to ?? month })}
      aria-label={label}
      aria-disabled={!to || undefined}
    >
      <Icon name={icon} />
    </a>
  );
  return (
    <div class="month-heading">
      {(earlier || later) && step(earlier, 'previous', t.calendar.earlierMonth)}
      <h2 id="month" aria-live="polite">
        {formatDate(startOf(`${month}-01`), { month: 'long', year: 'numeric' })}
      </h2>
      {(earlier || later) && step(later, 'next', t.calendar.laterMonth)}
    </div>
  );
}

function Month({ calendar, solved }: { calendar: CalendarAnswer; solved: string[] }): VNode {
  const weeks = weeksOf(calendar.month);
  const today = dayAt(Date.now());
  function cell(date: string): VNode {
    if (monthOf(date) !== calendar.month) return <td key={date} />;
    const day = calendar.days.find(({ opens }) => opens === date);
    return (
      <td key={date} aria-current={date === today ? 'date' : undefined}>
        {day?.cards?.[0] ? (
          <OpenDay date={date} cards={day.cards} isSolved={solved.includes(date)} />
        ) : day && !day.cards ? (
          <span class="day closed" role="img" aria-label={t.calendar.closedDay({ day: showDay(date) })}>
            {startOf(date).getDate()}
          </span>
        ) : (
          <span class="day muted">{startOf(date).getDate()}</span>
        )}
      </td>
    );
  }
  return (
    <table class="month" aria-labelledby="month">
      <thead>
        <tr>
          {weeks[0]?.map((date) => (
            <th key={date} scope="col" abbr={formatDate(startOf(date), { weekday: 'long' })}>
              {formatDate(startOf(date), { weekday: 'short' })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>{week.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}

function OpenDay({ date, cards, isSolved }: { date: string; cards: PuzzleCard[]; isSolved: boolean }): VNode {
  const [card] = cards as [PuzzleCard];
  const values = { day: showDay(date), title: cards.map(({ title }) => title).join(', ') };
  return (
    <a
      class="day open"
      href={cards.length > 1 ? hrefOf('gallery', '', { day: date }) : hrefOfCard(card)}
      aria-label={isSolved ? t.calendar.solvedDay(values) : t.calendar.openDay(values)}
      title={values.title}
    >
      {card.thumbnailUrl && <Cover url={card.thumbnailUrl} />}
      <b>{startOf(date).getDate()}</b>
      {isSolved && (
        <span class="solved">
          <Icon name="check" />
        </span>
      )}
    </a>
  );
}

/** Whole weeks, so with some days of the months on either side. */
function weeksOf(month: string): string[][] {
  const first = startOf(`${month}-01`);
  const lead = (first.getDay() - firstWeekday() + 7) % 7;
  const dateAt = (place: number): string =>
    dayAt(new Date(first.getFullYear(), first.getMonth(), 1 + place - lead, 12).getTime());
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => dateAt(7 * week + day)),
  ).filter((week) => week.some((date) => monthOf(date) === month));
}

/** 1 for Monday to 7 for Sunday, by the reader's country where the browser knows. */
function firstWeekday(): number {
  const locale = new Intl.Locale(navigator.language) as { getWeekInfo?(): { firstDay: number } };
  return locale.getWeekInfo?.().firstDay ?? 1;
}
