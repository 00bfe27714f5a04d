import type { VNode } from 'preact';
import { type Door, startOf } from '../../../schema/api/doors.ts';
import { formatDate, rich, t } from '../../ui/language/messages.ts';

/** In a puzzle's place until its day, with that day's number on it, as in an advent calendar. */
export function ClosedDoor({ opens }: Door): VNode {
  const day = startOf(opens);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return (
    <li class="card">
      <div class="puzzle-card closed">
        <span class="cover door" aria-hidden="true">
          {day.getDate()}
        </span>
        <strong>{t.gallery.closed}</strong>
        <small class="muted">
          {rich(t.gallery.opensOn({ day: formatDate(day, { day: 'numeric', month: 'long', year }) }), {
            time: { dateTime: opens },
          })}
        </small>
      </div>
    </li>
  );
}
