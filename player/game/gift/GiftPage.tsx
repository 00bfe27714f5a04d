import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import type { Frame } from '../../kinds/board.ts';
import { attempt } from '../../ui/errors.ts';
import { Icon } from '../../ui/Icon.tsx';
import { loadFirstLanguage, speakAsGift } from '../../ui/language/choice.ts';
import { rich, t } from '../../ui/language/messages.ts';
import { hrefOf, type Route, redirect } from '../../ui/route.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { openPlayable } from '../current-game.ts';
import { GameView, NotOpen } from '../GameView.tsx';
import type { Playable } from '../saves.ts';
import { type OpenGame, openGame } from '../session.ts';
import { Finale } from './Finale.tsx';
import { GiftFrame } from './GiftFrame.tsx';
import './gift.css';

type Step = 'opening' | 'puzzle' | 'ending';

/** A puzzle as its receiver meets it. With `?preview`, its sender can look at each step, and nothing is saved. */
export function GiftPage({ route: { rest, query } }: { route: Route }): VNode {
  const address = rest || backend.launch.landing;
  const isPreview = query.has('preview');
  const { value, failed } = useLoaded(async () => {
    // A calendar starts on its doors.
    if (!address) return redirect(hrefOf('gallery'));
    const playable = await openPlayable(address);
    await speakAsGift(playable.opened.puzzle.language);
    return { address, playable };
  }, [address]);
  useEffect(() => () => void loadFirstLanguage(), []);
  if (!value || value.address !== address) return <NotOpen failed={failed} />;
  return <Gift key={`${address} ${isPreview}`} playable={value.playable} isPreview={isPreview} />;
}

function Gift({ playable, isPreview }: { playable: Playable; isPreview: boolean }): VNode {
  const { opened } = playable;
  const [step, setStep] = useState<Step>('opening');
  // Dealt while the opening is read.
  const { value: game, failed } = useLoaded(() => openGame(playable, isPreview ? {} : { saves: 'gift' }), []);
  useEffect(() => {
    document.title = titleOf(opened.puzzle);
  }, []);

  async function playAgain(): Promise<void> {
    if (game && (await attempt(game.playAgain(), t.shell.gameDidNotStart))) setStep('puzzle');
  }

  const Frame = useMemo<Frame>(
    () => (props) =>
      props.ending ? (
        <Finale playable={playable} ending={props.ending} onPlayAgain={playAgain} />
      ) : (
        <GiftFrame {...props} />
      ),
    [game],
  );

  function show(wanted: Step): void {
    if (wanted === 'puzzle' && game && game.session.peek().status.peek() !== 'playing') void playAgain();
    else setStep(wanted);
  }

  if (failed) return <NotOpen failed />;
  return (
    <div class="casual gift">
      {isPreview && <PreviewBar opened={opened} step={step} onStep={show} />}
      {step === 'ending' ? (
        <Finale playable={playable} onPlayAgain={playAgain} />
      ) : step === 'puzzle' && game ? (
        <GameView board={game.board} session={game.session.value} Frame={Frame} />
      ) : (
        <Opening opened={opened} game={game} isWaiting={step === 'puzzle'} onOpen={() => setStep('puzzle')} />
      )}
    </div>
  );
}

interface OpeningProps {
  opened: OpenedPuzzle;
  game: OpenGame | undefined;
  /** The button was pressed before the deal was ready. */
  isWaiting: boolean;
  onOpen(): void;
}

function Opening({ opened: { puzzle }, game, isWaiting, onOpen }: OpeningProps): VNode {
  return (
    <div class="gift-opening">
      <span class="cover wrapped" />
      <h1 dir="auto">{titleOf(puzzle)}</h1>
      {puzzle.author && <p>{rich(t.casual.from({ author: puzzle.author }))}</p>}
      <button type="button" class="button primary" aria-busy={isWaiting} onClick={onOpen}>
        {isWaiting ? t.casual.unwrapping : invitationTo(game)}
      </button>
    </div>
  );
}

function invitationTo(game: OpenGame | undefined): string {
  const session = game?.session.value;
  if (!session?.game().moves.length) return t.casual.open;
  return session.status.value === 'playing' ? t.casual.carryOn : t.casual.seeAgain;
}

function PreviewBar({
  opened,
  step,
  onStep,
}: {
  opened: OpenedPuzzle;
  step: Step;
  onStep(step: Step): void;
}): VNode {
  const steps: Record<Step, string> = {
    opening: t.casual.openingStep,
    puzzle: t.casual.puzzleStep,
    ending: t.casual.endingStep,
  };
  const close = (): void => (history.length > 1 ? history.back() : redirect(hrefOf('play', opened.address)));
  return (
    <nav class="gift-preview" aria-label={t.casual.preview}>
      <strong>{t.casual.preview}</strong>
      {Object.entries(steps).map(([name, label]) => (
        <button
          key={name}
          type="button"
          class="button quiet"
          aria-pressed={step === name}
          onClick={() => onStep(name as Step)}
        >
          {label}
        </button>
      ))}
      <button type="button" class="button quiet square" aria-label={t.casual.closePreview} onClick={close}>
        <Icon name="close" />
      </button>
    </nav>
  );
}
