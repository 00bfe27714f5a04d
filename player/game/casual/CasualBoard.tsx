import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { Frame } from '../../kinds/board.ts';
import { report } from '../../ui/errors.ts';
import { t } from '../../ui/language/messages.ts';
import type { CasualGame } from './casual-game.ts';
import './casual.css';

export function CasualBoard({ game, Frame }: { game: CasualGame; Frame: Frame }): VNode | null {
  const [failure] = useErrorBoundary((error: unknown) => report(error, t.shell.cannotGoOn));
  const session = game.session.value;
  useLayoutEffect(() => session.runWhileShown(), [session]);
  return failure ? null : <game.board.View key={session.key} session={session} Frame={Frame} />;
}

/** Stands in for a puzzle that is still opening, or that cannot. The cause of a failure is reported above it. */
export function NotOpen({ failed }: { failed: boolean }): VNode {
  return (
    <div class="page narrow">
      {failed ? <h1>{t.casual.cannotOpen}</h1> : <h1 class="visually-hidden">{t.shell.opening}</h1>}
    </div>
  );
}
