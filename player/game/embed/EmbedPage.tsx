/** @needs site */

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import { thumbnailUrl } from '../../backend/backend.ts';
import { openAddress } from '../../backend/open-address.ts';
import { attempt } from '../../errors.ts';
import type { Frame, FrameProps } from '../../kinds/board.ts';
import { showScore } from '../../kinds/registry.ts';
import { useBusy, useLoaded } from '../../ui/async.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { PuzzleMessage } from '../../ui/PuzzleMessage.tsx';
import { onRefresh } from '../../ui/refresh.ts';
import type { Route } from '../../ui/route.ts';
import { openPlayable, unlessStep } from '../current-game.ts';
import { DayResult } from '../daily/DayResult.tsx';
import { GameView, NotOpen } from '../GameView.tsx';
import { ToolRow } from '../Stage.tsx';
import { type GameReport, type OpenGame, openGame, watchGames } from '../session.ts';
import './embed.css';

const HuntPage = lazy(async () => (await import('../gift/HuntPage.tsx')).HuntPage);

/** A board alone, for a frame in someone else's page. */
export function EmbedPage({ route: { rest: address } }: { route: Route }): VNode {
  const [changes, setChanges] = useState(0);
  const { value: game, failed } = useLoaded(async () => {
    const playable = await openPlayable(address).catch(unlessStep);
    if (!playable) return 'hunt';
    const opened = await openGame(playable, { saves: 'embed' });
    // A finished game has been told of already.
    if (opened.session.peek().status.peek() !== 'playing') await opened.playAgain();
    return opened;
  }, [address, changes]);

  useEffect(() => watchGames(tellParent), []);
  if (game === 'hunt') return <HuntPage key={address} address={address} />;
  return game ? (
    <Embed game={game} address={address} onOutdated={() => setChanges((count) => count + 1)} />
  ) : (
    <NotOpen failed={failed} />
  );
}

interface EmbedProps {
  game: OpenGame;
  address: string;
  onOutdated(): void;
}

function Embed({ game, address, onOutdated }: EmbedProps): VNode {
  const session = game.session.value;

  // A page that stays open moves on to the new day's puzzle, or an edited one, but never in mid-game.
  async function checkCurrent(): Promise<void> {
    const now = await openAddress(address).catch(() => game.opened);
    const isBegun = session.status.peek() === 'playing' && session.game().moves.length > 0;
    if (!isBegun && (now.id !== game.opened.id || now.address !== game.opened.address)) onOutdated();
  }
  useEffect(() => onRefresh(checkCurrent), [session, address]);

  const Frame = useMemo<Frame>(() => (props) => <EmbedFrame {...props} game={game} />, [game]);
  return <GameView board={game.board} session={session} Frame={Frame} />;
}

/** Any page may hold the frame, so any may hear this. It says nothing that the frame does not show. */
function tellParent({ opened, board: { rules }, state, elapsed }: GameReport): void {
  const [status, score] = [rules.status(state), rules.score(state)];
  if (status === 'playing') return;
  const message = {
    source: 'puzzle-tools',
    version: 1,
    type: status === 'won' ? 'solved' : 'ended',
    name: opened.puzzle.name,
    title: titleOf(opened.puzzle),
    day: opened.day?.opens,
    result: score ? { unit: score.unit, value: score.value, text: showScore(score) } : null,
    milliseconds: elapsed,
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
            <DayResult day={opened.day} />
          </div>
          <button type="button" class="button" aria-busy={isDealing} onClick={playAgain}>
            {t.casual.playAgain}
          </button>
          {session.status.value === 'won' && <Confetti />}
        </section>
      ) : (
        (picture || tools.length > 0) && (
          <div class="embed-tools">
            {picture && <img src={picture} alt={t.shell.finishedPuzzle} />}
            <ToolRow tools={tools} />
          </div>
        )
      )}
    </div>
  );
}
