import type { Position } from '../../../schema/kinds/slider/position.ts';
import type { Ending } from '../../shell/game/EndingCard.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import type { SliderSession } from './session.ts';

const Review = lazy(async () => (await import('./Review.tsx')).Review);

/** `show` puts a position of a replay on the board. */
export function endingOf(session: SliderSession, show: (position: Position) => void): Ending {
  const { start } = session.game();
  return {
    title: session.status.value === 'won' ? 'You win!' : 'Out of moves',
    body: <Review session={session} show={show} />,
    actions: (
      <button
        type="button"
        class="button"
        onClick={() => session.restart({ ...start, unranked: start.unranked ?? 'retry' })}
      >
        <Icon name="rotate" />
        Retry
      </button>
    ),
  };
}
