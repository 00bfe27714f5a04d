import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDuration } from '../../../schema/game/score.ts';
import { backend } from '../../backend/connect.ts';
import { report } from '../../errors.ts';
import {
  type CurrentGame,
  currentGame,
  type NewGame,
  restoreGame,
  resumeGame,
  startGame,
} from '../../game/current-game.ts';
import { PuzzleSummary } from '../../game/PuzzleSummary.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { currentName, NameField, takeName } from '../../ui/fields.tsx';
import { t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { useEditable } from './GameFrame.tsx';

export function SetupDialog({ current, newGame }: { current: CurrentGame; newGame: NewGame }): VNode {
  const { opened, board } = current;
  const [setup, setSetup] = useState(newGame.setup);
  const isEditable = useEditable(opened);
  const [isDealing, setDealing] = useState(false);
  const { resumable, restorable } = newGame;
  const time = formatDuration(resumable?.elapsed ?? 0);
  const [lastName] = useState(currentName);
  // On a shared device the saved game may be someone else's, and then it stays theirs.
  const isOwn = resumable?.player === lastName;

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isDealing) return;
    const player = takeName(event.currentTarget as HTMLFormElement);
    setDealing(true);
    try {
      const start = await newGame.deal(setup);
      if (currentGame.peek()?.newGame?.deal === newGame.deal) await startGame(current, start, player);
    } catch (error) {
      report(error, t.shell.gameDidNotStart);
      setDealing(false);
    }
  }

  function resume({ currentTarget }: { currentTarget: HTMLButtonElement }): void {
    const form = currentTarget.form as HTMLFormElement;
    if (isOwn && !(form.elements.namedItem('player') as HTMLInputElement).reportValidity()) return;
    const player = takeName(form);
    void resumeGame(current, isOwn && player !== lastName ? player : undefined);
  }

  /** A link is not dropped for the saved game: its puzzle stays, with the way back to this dialog. */
  function close(): void {
    if (current.link) currentGame.value = { ...current, newGame: undefined };
    else void resumeGame(current);
  }

  return (
    <Dialog grows title={t.shell.newGame} onClose={close}>
      <form class="stack setup" onSubmit={play}>
        <PuzzleSummary opened={opened} />
        {resumable && (
          <>
            <button type="button" class="button primary" onClick={resume}>
              {isOwn
                ? t.shell.continueGame({ time })
                : t.shell.continueTheirs({ player: resumable.player, time })}
            </button>
            <p class="divider muted">{t.shell.orStartAgain}</p>
          </>
        )}
        <NameField isRecorded={opened.isRecorded} />
        <board.SetupFields opened={opened} setup={setup} onChange={setSetup} />
        <button type="submit" class={resumable ? 'button' : 'button primary'} aria-busy={isDealing}>
          {isDealing ? t.shell.dealing : t.shell.play}
        </button>
        {restorable !== undefined && (
          <button type="button" class="button quiet" onClick={async () => restoreGame(current)}>
            {t.shell.bringBack({ time: formatDuration(restorable) })}
          </button>
        )}
        <p class="row setup-other">
          <a href={hrefOf('leaderboards', opened.address)}>{t.shell.leaderboards}</a>
          {isEditable && <a href={hrefOf('edit', opened.address)}>{t.shell.editOrDelete}</a>}
          {!backend.launch.gift && <a href={hrefOf('gallery')}>{t.shell.chooseAnother}</a>}
        </p>
      </form>
    </Dialog>
  );
}
