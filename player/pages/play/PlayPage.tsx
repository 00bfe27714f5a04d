import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import { backend } from '../../backend/connect.ts';
import { type CurrentGame, currentGame, leaveGame, openNewGameDialog } from '../../game/current-game.ts';
import { GameView } from '../../game/GameView.tsx';
import { PuzzleSummary } from '../../game/PuzzleSummary.tsx';
import type { GameSession } from '../../game/session.ts';
import { t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useNotice } from '../../ui/notices.tsx';
import type { Route } from '../../ui/route.ts';
import { createFrame } from './GameFrame.tsx';
import { SetupDialog } from './SetupDialog.tsx';

const PuzzlePanel = lazy(async () => (await import('../site/PuzzlePanel.tsx')).PuzzlePanel);

export function PlayPage({ route }: { route: Route }): VNode {
  const current = currentGame.value;
  // A link with a query keeps its own spelling of the address until its game starts.
  const isFromLink = current?.link && String(route.query) !== '';
  if (!current || (current.opened.address !== route.rest && !isFromLink)) {
    return <h1 class="visually-hidden">{t.shell.opening}</h1>;
  }
  const { opened, session, newGame } = current;
  return (
    <>
      {session ? <Game key={session.key} current={current} session={session} /> : <Lobby current={current} />}
      {backend.site && !opened.fromDisk && <PuzzlePanel key={opened.address} opened={opened} />}
      {newGame && <SetupDialog key={newGame.deal} current={current} newGame={newGame} />}
    </>
  );
}

function Game({ current, session }: { current: CurrentGame; session: GameSession }): VNode {
  const { opened, board, isOutdated } = current;
  const Frame = useMemo(
    () =>
      createFrame({
        scoring: session,
        newGame: openNewGameDialog,
        isLongGame: session.isLongGame,
        leave: () => leaveGame({ opened, board, session }),
      }),
    [opened, board, session],
  );
  const action = { label: t.shell.newGame, onClick: openNewGameDialog };
  useNotice(
    isOutdated && session.status.value === 'playing' ? { text: t.shell.outdated, action } : undefined,
  );
  return <GameView board={board} session={session} Frame={Frame} fallback={<Lobby current={current} />} />;
}

/** What shows behind the dialog, and stays if it is closed. */
function Lobby({ current }: { current: CurrentGame }): VNode {
  return (
    <div class="page narrow">
      <h1>{titleOf(current.opened.puzzle)}</h1>
      <div class="card stack">
        <PuzzleSummary opened={current.opened} />
        <button type="button" class="button primary" onClick={openNewGameDialog}>
          {t.shell.start}
        </button>
      </div>
    </div>
  );
}
