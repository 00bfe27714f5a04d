import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type HuntProgress, isSolution } from '../../../schema/api/hunt.ts';
import type { Hunt } from '../../backend/backend.ts';
import { attempt } from '../../errors.ts';
import type { Ending, Frame } from '../../kinds/board.ts';
import { useBusy, useCurrent, useLoaded } from '../../ui/async.ts';
import { t } from '../../ui/language/messages.ts';
import { withBoard } from '../current-game.ts';
import { GameView, NotOpen } from '../GameView.tsx';
import { type OpenGame, openGame } from '../session.ts';
import { GiftFrame } from './GiftFrame.tsx';
import { HuntFront } from './HuntFront.tsx';
import { Finale, NameForm, Parcel, Words } from './scenes.tsx';

/** A step on screen. Without one, the hunt shows its front. */
export interface Spot {
  step: number;
  /** Only in a preview. */
  skipsGame?: boolean;
}

interface HuntViewProps {
  hunt: Hunt;
  first?: Spot;
  /** The seat at which games are saved. A preview has none. */
  saves?: string;
  /** Where games are recorded, a name is asked once, on the screen that leads to the first. */
  asksName?: boolean;
  bar?(progress: HuntProgress, spot: Spot | undefined): VNode;
}

export function HuntView({ hunt, first, saves, asksName, bar }: HuntViewProps): VNode {
  const [progress, setProgress] = useState<HuntProgress>();
  const [spot, setSpot] = useState(first);
  const [player, setPlayer] = useState<string>();
  const { failed } = useCurrent(() => hunt.progress().then(setProgress), []);
  const title = progress?.title ?? t.parcel.hunt;
  useEffect(() => {
    document.title = title;
  }, [title]);
  if (!progress) return <NotOpen failed={failed} />;

  const gameAt = async (address: string): Promise<OpenGame> =>
    openGame(await withBoard(await hunt.open(address)), { saves, player });

  /** Shows that step if it is open, and otherwise the front, which says what it waits for. */
  function goTo(now: HuntProgress, step: number): void {
    setProgress(now);
    setSpot(now.steps[step] && !now.steps[step].waitsFor ? { step } : undefined);
  }

  /** The games go first, since a finished one would count again, and its step is about to shut. */
  async function restart({ steps }: HuntProgress): Promise<void> {
    for (const { address, waitsFor } of steps) if (!waitsFor) await (await gameAt(address)).playAgain();
    setProgress(await hunt.restart());
    // It may be somebody else's turn.
    setPlayer(undefined);
  }

  const onName = asksName && !player ? setPlayer : undefined;
  const shown = spot && progress.steps[spot.step];
  return (
    <div class="casual gift">
      {bar?.(progress, spot)}
      {spot && onName ? (
        <Parcel title={title}>
          <NameForm action={t.casual.carryOn} note={t.gift.makerSees} onName={onName} />
        </Parcel>
      ) : spot && shown && !shown.waitsFor ? (
        <>
          <StepBar step={spot.step} progress={progress} />
          <Step
            key={shown.address}
            load={() => gameAt(shown.address)}
            skipsGame={spot.skipsGame}
            solve={(game) => hunt.solve(shown.address, game.session.peek().game())}
            onSolved={setProgress}
            onNext={(now) => goTo(now, spot.step + 1)}
            onLeave={() => setSpot(undefined)}
          />
        </>
      ) : (
        <HuntFront
          hunt={hunt}
          progress={progress}
          onName={onName}
          onStep={goTo}
          onRestart={() => restart(progress)}
        />
      )}
    </div>
  );
}

function StepBar({ step, progress: { solved, count } }: { step: number; progress: HuntProgress }): VNode {
  return (
    <p class="hunt-bar">
      {t.gift.stepOf({ number: step + 1, count })}
      <progress value={solved} max={count} aria-label={t.gift.solved({ solved, count })} />
    </p>
  );
}

interface StepProps {
  load(): Promise<OpenGame>;
  skipsGame?: boolean;
  /** Safe to repeat. */
  solve(game: OpenGame): Promise<HuntProgress>;
  onSolved(progress: HuntProgress): void;
  onNext(progress: HuntProgress): void;
  onLeave(): void;
}

function Step(props: StepProps): VNode {
  const { value: game, failed } = useLoaded(props.load, []);
  const Frame = useMemo<Frame | undefined>(
    () =>
      game &&
      ((frame) => {
        if (!frame.ending)
          return (
            <GiftFrame
              {...frame}
              leave={{ icon: 'gallery', label: t.gift.overview, onClick: props.onLeave }}
            />
          );
        const isSolved = isSolution(game.board.rules, game.session.peek().state.peek());
        return isSolved ? (
          <Solved {...props} game={game} ending={frame.ending} />
        ) : (
          <Unsolved game={game} ending={frame.ending} />
        );
      }),
    [game],
  );
  if (!game || !Frame) return <NotOpen failed={failed} />;
  if (props.skipsGame) return <Solved {...props} game={game} />;
  return <GameView board={game.board} session={game.session.value} Frame={Frame} />;
}

function Solved({
  game,
  ending,
  solve,
  onSolved,
  onNext,
  onLeave,
}: StepProps & { game: OpenGame; ending?: Ending }): VNode {
  // At once, so that the progress is kept even if the page is closed here.
  const { failed } = useLoaded(() => solve(game).then(onSolved), []);
  const [isBusy, run] = useBusy();
  const next = (
    <button
      type="button"
      class="button primary"
      aria-busy={isBusy}
      onClick={() => run(() => attempt(solve(game).then(onNext), t.gift.noNext))}
    >
      {t.gift.next}
    </button>
  );
  return (
    <Finale playable={game} ending={ending} next={next}>
      {failed && <PlayAgain game={game} />}
      <button type="button" onClick={onLeave}>
        {t.gift.overview}
      </button>
    </Finale>
  );
}

/** The time ran out. The message is the next clue, so it stays hidden. */
function Unsolved({ game, ending }: { game: OpenGame; ending: Ending }): VNode {
  return (
    <section class="finale hunt-unsolved" aria-label={t.casual.result}>
      <Words message={ending.title}>
        <p>{t.gift.notYet}</p>
        <PlayAgain game={game} class="button primary" />
      </Words>
    </section>
  );
}

function PlayAgain({ game, class: look }: { game: OpenGame; class?: string }): VNode {
  const [isDealing, run] = useBusy();
  return (
    <button
      type="button"
      class={look}
      aria-busy={isDealing}
      onClick={() => run(() => attempt(game.playAgain(), t.shell.gameDidNotStart))}
    >
      {t.casual.playAgain}
    </button>
  );
}
