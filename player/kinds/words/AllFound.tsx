import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasFoundAll } from '../../../schema/kinds/words/summary.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { PuzzleMessage } from '../../ui/PuzzleMessage.tsx';
import type { WordsSession } from './play.ts';

/** Celebrates the word that completes the puzzle's list. As a dialog, it stops the clock meanwhile. */
export function AllFound({ session }: { session: WordsSession }): VNode | null {
  const state = session.state.value;
  const [isDismissed, setDismissed] = useState(false);
  // Read from the state, so that a reload just then does not lose the moment.
  const isJustComplete = hasFoundAll(state) && !hasFoundAll({ ...state, played: state.played.slice(0, -1) });
  if (!isJustComplete || isDismissed || state.ended) return null;
  const dismiss = (): void => setDismissed(true);
  return (
    <Dialog title={t.words.foundEvery} onClose={dismiss}>
      <div class="stack">
        <PuzzleMessage puzzle={session.opened.puzzle} />
        <p>{t.words.clockStopped}</p>
        <button type="button" class="button primary" onClick={dismiss}>
          <Icon name="play" />
          {t.words.keepPlaying}
        </button>
        <button type="button" class="button" onClick={() => session.play({ type: 'end' })}>
          <Icon name="trophy" />
          {t.words.end}
        </button>
      </div>
      <Confetti />
    </Dialog>
  );
}
