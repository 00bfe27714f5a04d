import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import { backend } from '../../backend/connect.ts';
import { report } from '../../errors/report.ts';
import { lazy } from '../../ui/lazy.tsx';
import type { Route } from '../route.ts';
import { FrameContext, type FrameHost } from './frame-context.ts';
import { PuzzleSummary } from './PuzzleSummary.tsx';
import { SetupDialog } from './SetupDialog.tsx';
import type { SoloSession } from './session.ts';
import { leaveGame, offerNewGame, type Stage, stage } from './stage.ts';

const PuzzlePanel = lazy(async () => (await import('../../site/PuzzlePanel.tsx')).PuzzlePanel);

export function PlayPage({ route }: { route: Route }): VNode {
  const current = stage.value;
  // A link with a query keeps its own spelling of the address until its game starts.
  const isLinkOffer = current?.offer && String(route.query) !== '';
  if (!current || (current.opened.address !== route.rest && !isLinkOffer)) {
    return <h1 class="visually-hidden">Opening the puzzle</h1>;
  }
  const { opened, session, offer } = current;
  return (
    <>
      {session ? <Game key={session.key} current={current} session={session} /> : <Lobby current={current} />}
      {backend.launch.features.includes('site') && !opened.fromDisk && (
        <PuzzlePanel key={opened.address} opened={opened} />
      )}
      {offer && <SetupDialog key={offer} current={current} offer={offer} />}
    </>
  );
}

function Game({ current, session }: { current: Stage; session: SoloSession }): ComponentChildren {
  const [failure] = useErrorBoundary((error: unknown) => report(error, 'This game cannot go on'));
  useLayoutEffect(() => session.attend(), [session]);
  const { opened, board } = current;
  const host = useMemo<FrameHost>(
    () => ({
      scoring: session,
      newGame: () => offerNewGame({ opened, board, session }),
      isPrecious: session.isPrecious,
      leave: () => leaveGame({ opened, board, session }),
    }),
    [opened, board, session],
  );
  if (failure) return <Lobby current={current} />;
  return (
    <FrameContext.Provider value={host}>
      <board.View session={session} />
    </FrameContext.Provider>
  );
}

/** What shows behind the dialog, and stays if it is closed. */
function Lobby({ current }: { current: Stage }): VNode {
  return (
    <div class="page narrow">
      <h1>{titleOf(current.opened.puzzle)}</h1>
      <div class="card stack">
        <PuzzleSummary opened={current.opened} />
        <button type="button" class="button primary" onClick={() => offerNewGame(current)}>
          Start a game
        </button>
      </div>
    </div>
  );
}
