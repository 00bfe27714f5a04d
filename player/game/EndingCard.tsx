import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { backend } from '../backend/connect.ts';
import type { Ending, Session } from '../kinds/board.ts';
import { isStoring } from '../storage/store.ts';
import { Confetti } from '../ui/Confetti.tsx';
import { say, t } from '../ui/language/messages.ts';
import { NameField, takeName } from '../ui/NameField.tsx';
import { PuzzleMessage } from '../ui/PuzzleMessage.tsx';
import type { Ranking } from './outbox/outbox.ts';
import type { FrameHost } from './session.ts';

interface EndingCardProps {
  ending: Ending;
  session: Pick<Session, 'opened' | 'status'>;
  host: FrameHost;
}

/** Stands beside the board rather than over it, since the finished picture is the prize. */
export function EndingCard({ ending, session, host }: EndingCardProps): VNode {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, []);
  const status = session.status.value;
  const isAsking = host.scoring?.ranking.value.step === 'needs name';
  return (
    <section ref={card} class={`card stack ending ${status}`} aria-label={t.ending.result} tabIndex={-1}>
      <div class="stack">
        <h2>{ending.title}</h2>
        {status !== 'lost' && <PuzzleMessage puzzle={session.opened.puzzle} />}
        {host.scoring && <Standing scoring={host.scoring} />}
      </div>
      {ending.body}
      <div class="ending-actions">
        {ending.actions}
        <button type="button" class={isAsking ? 'button' : 'button primary'} onClick={host.leave}>
          {t.ending.continue}
        </button>
      </div>
      {status === 'won' && <Confetti />}
    </section>
  );
}

function Standing({ scoring }: { scoring: NonNullable<FrameHost['scoring']> }): VNode | null {
  const ranking = scoring.ranking.value;
  switch (ranking.step) {
    case 'needs name':
      return (
        <form
          class="field-with-button"
          onChange={(event) => takeName(event.currentTarget)}
          onSubmit={async (event) => {
            event.preventDefault();
            // The form is about to go, and would take the focus with it.
            event.currentTarget.closest('section')?.focus({ preventScroll: true });
            await scoring.submit(takeName(event.currentTarget));
            // Whoever has just given a name is looking for it next.
            requestAnimationFrame(() =>
              document.querySelector('.leaderboard')?.scrollIntoView({ block: 'nearest' }),
            );
          }}
        >
          <NameField />
          <button type="submit" class="button primary">
            {t.ending.saveScore}
          </button>
        </form>
      );
    case 'none':
      return null;
    default:
      return (
        <div role="status">
          {ranking.step === 'saved' && ranking.placing && (
            <p class="standing">
              {ranking.placing.place > 0
                ? t.ending.place({ place: ranking.placing.place })
                : t.ending.noPlace({ size: ranking.placing.size })}
            </p>
          )}
          <p class="muted">{describeDelivery(ranking)}</p>
        </div>
      );
  }
}

function describeDelivery(ranking: Ranking): string {
  switch (ranking.step) {
    case 'waiting':
      return isStoring.value ? t.ending.waiting : t.ending.waitingUnstored;
    case 'refused':
      return say(ranking.reason);
    case 'saved':
      // An export keeps its scores in the very storage that has failed.
      return isStoring.value || backend.hasServer ? t.ending.saved : t.ending.unstored;
    default:
      return t.ending.saving;
  }
}
