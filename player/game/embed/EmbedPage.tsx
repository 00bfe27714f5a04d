/** @needs site */

import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { Frame, FrameProps } from '../../kinds/board.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { thumbnailUrl } from '../../ui/Cover.tsx';
import { attempt } from '../../ui/errors.ts';
import { t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { PuzzleMessage } from '../../ui/PuzzleMessage.tsx';
import type { Route } from '../../ui/route.ts';
import { useBusy } from '../../ui/use-busy.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { openPlayable, unlessStep } from '../current-game.ts';
import { GameView, NotOpen } from '../GameView.tsx';
import { ToolRow } from '../Stage.tsx';
import { type GameSession, type OpenGame, openGame } from '../session.ts';
import './embed.css';

const HuntPage = lazy(async () => (await import('../gift/HuntPage.tsx')).HuntPage);

/** A board alone, for a frame in someone else's page. */
export function EmbedPage({ route: { rest: address } }: { route: Route }): VNode {
  const { value: game, failed } = useLoaded(async () => {
    const playable = await openPlayable(address).catch(unlessStep);
    if (!playable) return 'hunt';
    const opened = await openGame(playable, { saves: 'embed' });
    // A finished game has been told of already.
    if (opened.session.peek().status.peek() !== 'playing') await opened.playAgain();
    return opened;
  }, [address]);
  if (game === 'hunt') return <HuntPage key={address} address={address} />;
  return game ? <Embed game={game} /> : <NotOpen failed={failed} />;
}

function Embed({ game }: { game: OpenGame }): VNode {
  const session = game.session.value;
  const isOver = session.status.value !== 'playing';
  useEffect(() => {
    if (isOver) tellParent(session);
  }, [session, isOver]);
  const Frame = useMemo<Frame>(() => (props) => <EmbedFrame {...props} game={game} />, [game]);
  return <GameView board={game.board} session={session} Frame={Frame} />;
}

/** Any page may hold the frame, so any may hear this. It says nothing that the frame does not show. */
function tellParent({ opened, status, clock, game }: GameSession): void {
  const message = {
    source: 'puzzle-tools',
    version: 1,
    type: status.peek() === 'won' ? 'solved' : 'ended',
    title: titleOf(opened.puzzle),
    milliseconds: game().moves.at(-1)?.at ?? clock.elapsed(),
  };
  parent.postMessage(message, '*');
}

function EmbedFrame({
  game,
  session,
  tools,
  ending,
  wide,
  children,
}: FrameProps & { game: OpenGame }): VNode {
  const { opened } = session;
  const picture = !wide && thumbnailUrl(opened);
  const [isDealing, run] = useBusy();
  const playAgain = (): Promise<void> => run(() => attempt(game.playAgain(), t.shell.gameDidNotStart));
  return (
    <div class="casual embed">
      <h1 class="visually-hidden">{titleOf(opened.puzzle)}</h1>
      <div class="game-board">{children}</div>
      {ending ? (
        <section class="card embed-ending" aria-label={t.casual.result}>
          <div role="status">
            <h2>{ending.title}</h2>
            <PuzzleMessage puzzle={opened.puzzle} />
          </div>
          <button type="button" class="button" aria-busy={isDealing} onClick={playAgain}>
            {t.casual.playAgain}
          </button>
          {session.status.value === 'won' && <Confetti />}
        </section>
      ) : (
        // A board that wants the whole window brings its own tools.
        !wide && (
          <div class="embed-tools">
            {picture && <img src={picture} alt={t.shell.finishedPuzzle} />}
            <ToolRow tools={tools} />
          </div>
        )
      )}
    </div>
  );
}
