import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { backend } from '../backend/connect.ts';
import { type CurrentGame, currentGame } from '../game/current-game.ts';
import { restoreGame } from '../game/undo.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { dismiss, problems } from '../ui/errors.ts';
import { Icon } from '../ui/Icon.tsx';
import { say, t } from '../ui/language/messages.ts';
import { hrefOf, route } from '../ui/route.ts';

const MAX_NOTICES = 3;

/**
 * A failure that answers a request gets a dialog; any other is a notice, and play goes on below it.
 * Notices take their own room at the top of the page, so that they cover nothing.
 */
export function Problems(): VNode {
  const answer = problems.value.find(({ title }) => title);
  const notices = problems.value.filter(({ title }) => !title).slice(-MAX_NOTICES);
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      document.documentElement.style.setProperty('--notices-height', `${entry?.contentRect.height}px`),
    );
    observer.observe(strip.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div ref={strip} class="notices" role="alert">
        {notices.map((notice) => (
          <Notice key={notice.cause} class="notice" onDismiss={() => dismiss(notice)}>
            <Icon name="alert" />
            <p class="cause">
              {say(notice.reason)} {backend?.readErrorLog && <a href={hrefOf('log')}>{t.shell.errorLog}</a>}
            </p>
          </Notice>
        ))}
        {currentGame.value && <GameNotice current={currentGame.value} />}
      </div>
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

/** It stays during play, since taking it away would move the board under the player's finger. */
function GameNotice({ current }: { current: CurrentGame }): VNode | null {
  const { notice, opened, session } = current;
  if (!notice || route.value.rest !== opened.address || (session && session.status.value !== 'playing'))
    return null;
  function close(): void {
    currentGame.value = { ...current, notice: undefined };
  }
  return (
    <Notice class="game-notice" onDismiss={close}>
      <p class="cause">{notice.text}</p>
      {notice.canUndo && (
        <button type="button" class="button" onClick={async () => restoreGame(current)}>
          {t.shell.undo}
        </button>
      )}
    </Notice>
  );
}

function Notice(props: { class: string; onDismiss(): void; children: ComponentChildren }): VNode {
  return (
    <div class={props.class}>
      {props.children}
      <button
        type="button"
        class="button quiet square"
        aria-label={t.shell.dismiss}
        onClick={props.onDismiss}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
