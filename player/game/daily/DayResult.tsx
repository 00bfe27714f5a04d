import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TODAY } from '../../../schema/api/calendar.ts';
import { startOf } from '../../../schema/api/doors.ts';
import type { Day } from '../../../schema/api/responses.ts';
import { linkPagePath } from '../../../schema/pack/site-files.ts';
import { backend } from '../../backend/connect.ts';
import { showScore } from '../../kinds/registry.ts';
import { useCurrent } from '../../ui/async.ts';
import { Icon } from '../../ui/Icon.tsx';
import { formatDate, t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { absoluteUrl, hrefOf } from '../../ui/route.ts';
import { currentStreak, daysRecorded, readDay, type SolvedDay } from './days.ts';
import './daily.css';

/** The streak and, once the day is solved, its result to copy. Outside a calendar it is nothing. */
export function DayResult({ day }: { day: Day | undefined }): VNode | null {
  return day && backend.launch.isCalendar ? <Standing day={day} /> : null;
}

function Standing({ day }: { day: Day }): VNode | null {
  const { value: [result, streak = 0] = [] } = useCurrent(
    () => Promise.all([readDay(day.opens), day.isToday ? currentStreak(day) : 0]),
    [day.opens, daysRecorded.value],
  );
  if (!result && streak === 0) return null;
  return (
    <div class="day-result">
      {streak > 0 && (
        <strong>
          <Icon name="flame" /> {t.calendar.streak({ days: streak })}
        </strong>
      )}
      {result && <CopyResult key={day.opens} text={resultText(day, result)} />}
    </div>
  );
}

/** It names neither the puzzle nor anything in it. */
function resultText({ opens }: Day, { score, streak }: SolvedDay): string {
  const date = formatDate(startOf(opens), { dateStyle: 'long' });
  const lines = [
    [backend.launch.title, date].filter(Boolean).join(' · '),
    `🧩 ${score ? showScore(score) : t.calendar.solved}`,
    streak > 1 && `🔥 ${t.calendar.streak({ days: streak })}`,
    linkToToday(),
  ];
  return lines.filter(Boolean).join('\n');
}

/** A gift file has an address only if its collection names one, and `play` has no pages that preview a link. */
function linkToToday(): string | undefined {
  const { url, gift } = backend.launch;
  if (gift) return url;
  const path = backend.site || !backend.hasServer ? linkPagePath(TODAY) : hrefOf('play', TODAY);
  return (url ?? absoluteUrl('./')) + path;
}

function CopyResult({ text }: { text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  // A page without HTTPS, or in another site's frame, may copy only what is selected.
  useLayoutEffect(() => {
    if (outcome !== 'refused') return;
    field.current?.select();
    if (document.execCommand('copy')) onCopied();
  }, [outcome]);

  function onCopied(): void {
    setOutcome('copied');
    announce(t.controls.copied);
  }

  function copy(): void {
    (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(onCopied, () => setOutcome('refused'));
  }

  return (
    <>
      <button type="button" class="button" onClick={copy}>
        <Icon name={outcome === 'copied' ? 'check' : 'share'} />
        {outcome === 'copied' ? t.controls.copied : t.calendar.copyResult}
      </button>
      {outcome === 'refused' && (
        <textarea ref={field} readOnly rows={4} value={text} aria-label={t.casual.result} />
      )}
    </>
  );
}
