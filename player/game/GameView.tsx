import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { report } from '../errors.ts';
import type { Board, Frame } from '../kinds/board.ts';
import { t } from '../ui/language/messages.ts';
import type { GameSession } from './session.ts';

interface GameViewProps {
  board: Board;
  session: GameSession;
  Frame: Frame;
  /** Shown in place of a board that has failed. */
  fallback?: ComponentChildren;
}

/** A session's board in a frame. Its clock runs for as long as this is shown. */
export function GameView(props: GameViewProps): VNode {
  return <OneSession key={props.session.key} {...props} />;
}

function OneSession({ board, session, Frame, fallback }: GameViewProps): ComponentChildren {
  const [failure] = useErrorBoundary((error: unknown) => report(error, t.shell.cannotGoOn));
  useLayoutEffect(() => session.runWhileShown(), [session]);
  return failure ? fallback : <board.View session={session} Frame={Frame} />;
}

/** Stands in for a puzzle that is still opening, or that cannot. A notice gives the cause of a failure. */
export function NotOpen({ failed }: { failed: boolean }): VNode {
  return (
    <div class="page narrow not-open">
      {failed ? <h1>{t.casual.cannotOpen}</h1> : <h1 class="visually-hidden">{t.shell.opening}</h1>}
    </div>
  );
}
