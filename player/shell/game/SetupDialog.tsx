import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDuration } from '../../../schema/game/score.ts';
import { backend } from '../../backend/connect.ts';
import { report } from '../../errors/report.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { hrefOf } from '../route.ts';
import { NameField, takeName } from './NameField.tsx';
import type { Offer } from './offer.ts';
import { PuzzleSummary } from './PuzzleSummary.tsx';
import { declineOffer, type Stage, stage, startGame } from './stage.ts';

export function SetupDialog({ current, offer }: { current: Stage; offer: Offer }): VNode {
  const { opened, board } = current;
  const [setup, setSetup] = useState(offer.setup);
  const [isDealing, setDealing] = useState(false);
  const { resumable } = offer;
  const canResume = resumable !== undefined;

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isDealing) return;
    if (!board.asksNameAtEnd) takeName(event.currentTarget as HTMLFormElement);
    setDealing(true);
    try {
      const start = await offer.deal(setup);
      if (stage.peek()?.offer === offer) startGame(current, start);
    } catch (error) {
      report(error, 'The game could not start');
      setDealing(false);
    }
  }

  return (
    <Dialog title="New game" onClose={() => declineOffer(current)}>
      <form class="stack setup" onSubmit={play}>
        <PuzzleSummary opened={opened} />
        {canResume && (
          <>
            <button type="button" class="button primary" onClick={() => declineOffer(current)}>
              Continue your game · {formatDuration(resumable)}
            </button>
            <p class="divider muted">or start again</p>
          </>
        )}
        {!board.asksNameAtEnd && <NameField />}
        <board.SetupFields opened={opened} setup={setup} onChange={setSetup} />
        <button type="submit" class={canResume ? 'button' : 'button primary'} aria-busy={isDealing}>
          {isDealing ? 'Dealing…' : 'Play'}
        </button>
        {!backend.launch.gift && (
          <a class="setup-other" href={hrefOf('gallery')}>
            Choose another puzzle
          </a>
        )}
      </form>
    </Dialog>
  );
}
