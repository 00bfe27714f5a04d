import type { VNode } from 'preact';
import { type Door, startOf } from '../../../schema/api/doors.ts';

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
        <strong>Closed</strong>
        <small class="muted">
          Opens on{' '}
          <time dateTime={opens}>
            {day.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year })}
          </time>
        </small>
      </div>
    </li>
  );
}
