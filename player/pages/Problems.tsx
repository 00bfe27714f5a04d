import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dismiss, problems, type ShownProblem } from '../errors.ts';
import { type CurrentGame, currentGame, restoreGame } from '../game/current-game.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { say, t } from '../ui/language/messages.ts';
import { NoticeArea, useNotice } from '../ui/notices.tsx';
import { route } from '../ui/route.ts';

/** A failure that answers a request gets a dialog. Any other is a notice, and play goes on. */
export function Problems(): VNode {
  const answer = problems.value.find(({ title }) => title);
  const current = currentGame.value;
  return (
    <>
      <NoticeArea />
      {problems.value.map(
        (problem) => !problem.title && <ProblemNotice key={problem.cause} problem={problem} />,
      )}
      {current?.notice && <GameNotice current={current} />}
      {answer?.title && (
        <Dialog key={answer.cause} alert title={answer.title} onClose={() => dismiss(answer)}>
          <div class="stack">
            <p class="cause">{say(answer.reason)}</p>
            <button type="button" class="button primary" onClick={() => dismiss(answer)}>
              {t.shell.ok}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function ProblemNotice({ problem }: { problem: ShownProblem }): null {
  useNotice({ text: say(problem.reason), isProblem: true, onDismiss: () => dismiss(problem) });
  return null;
}

/** Says what has become of the player's game, until they play on or turn to something else. */
function GameNotice({ current }: { current: CurrentGame }): null {
  const { notice, opened, session } = current;
  const { page, rest } = route.value;
  const isHere = rest === opened.address && (page === 'play' || page === 'credits');

  function forget(): void {
    const now = currentGame.peek();
    if (now && now.notice === notice) currentGame.value = { ...now, notice: undefined };
  }
  useLayoutEffect(() => {
    const first = session?.state.peek();
    return session?.state.subscribe((state) => state !== first && forget());
  }, [notice, session]);

  const action = notice?.canRestore
    ? { label: t.shell.bringItBack, onClick: () => restoreGame(current) }
    : undefined;
  useNotice(notice && isHere ? { text: notice.text, action, onDismiss: forget } : undefined);
  return null;
}
