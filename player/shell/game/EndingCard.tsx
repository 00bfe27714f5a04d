import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ending, Session } from '../../kinds/board.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { NameField, takeName } from '../../ui/NameField.tsx';
import { PuzzleMessage } from '../../ui/PuzzleMessage.tsx';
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
    <section ref={card} class={`card stack ending ${status}`} aria-label="Result" tabIndex={-1}>
      <div class="stack">
        <h2>{ending.title}</h2>
        {status !== 'lost' && <PuzzleMessage puzzle={session.opened.puzzle} />}
        {host.scoring && <Standing scoring={host.scoring} />}
      </div>
      {ending.body}
      <div class="ending-actions">
        {ending.actions}
        <button type="button" class={isAsking ? 'button' : 'button primary'} onClick={host.leave}>
          Continue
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
            Save score
          </button>
        </form>
      );
    case 'failed':
      return (
        <button type="button" class="button" onClick={() => scoring.submit()}>
          Try saving the score again
        </button>
      );
    case 'placed': {
      const { leaderboard, entryId } = ranking.placing;
      const place = leaderboard.findIndex(({ id }) => id === entryId) + 1;
      return (
        <p class="standing" role="status">
          {place > 0
            ? `Number ${place} on the leaderboard!`
            : `Not in the top ${leaderboard.length} this time.`}
        </p>
      );
    }
    default:
      return null;
  }
}
