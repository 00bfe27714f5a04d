import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { foldName } from '../../../schema/api/class.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { isReceived } from '../../backend/open-address.ts';
import { attempt } from '../../errors.ts';
import type { Frame, Tool } from '../../kinds/board.ts';
import { useBusy, useLoaded } from '../../ui/async.ts';
import { loadFirstLanguage, speakAsGift } from '../../ui/language/choice.ts';
import { t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { hrefOf, navigate, type Route, redirect } from '../../ui/route.ts';
import { wearTheme } from '../../ui/theme.ts';
import { openPlayable, unlessStep } from '../current-game.ts';
import { DayResult } from '../daily/DayResult.tsx';
import { GameView, NotOpen } from '../GameView.tsx';
import { isInProgress, type Playable, readSave, type Seat } from '../saves.ts';
import { type OpenGame, openGame } from '../session.ts';
import { GiftFrame } from './GiftFrame.tsx';
import { Finale, NameForm, Parcel, PreviewBar, WaysOut } from './scenes.tsx';

const HuntPage = lazy(async () => (await import('./HuntPage.tsx')).HuntPage);

type Scene = 'opening' | 'puzzle' | 'ending';

/** A puzzle as its receiver meets it. With `?preview`, its sender can look at each scene, and nothing is saved. */
export function GiftPage({ route: { rest, query } }: { route: Route }): VNode {
  const address = rest || backend.launch.landing;
  const isPreview = query.has('preview');
  const { value, failed } = useLoaded(async () => {
    // A calendar starts on its doors.
    if (!address) return redirect(hrefOf('gallery'));
    const playable = await openPlayable(address).catch(unlessStep);
    if (isReceived(address))
      await wearTheme(await (await import('../../backend/disk/received.ts')).receivedTheme(address));
    if (playable) await speakAsGift(playable.opened.puzzle.language);
    return { address, playable };
  }, [address]);
  const [player, setPlayer] = useState<string>();
  useEffect(() => () => void Promise.all([loadFirstLanguage(), wearTheme(backend.launch.theme)]), []);
  if (!value || value.address !== address) return <NotOpen failed={failed} />;
  const key = `${address} ${isPreview}`;
  if (!value.playable) return <HuntPage key={key} address={value.address} isPreview={isPreview} />;
  const { puzzle, isRecorded } = value.playable.opened;
  if (isRecorded && !isPreview && !player) {
    return (
      <div class="casual gift">
        <Parcel title={titleOf(puzzle)} author={puzzle.author}>
          <NameForm action={t.casual.open} onName={setPlayer} />
        </Parcel>
      </div>
    );
  }
  return <Gift key={key} playable={value.playable} isPreview={isPreview} player={player} />;
}

/** Each name has its own game. One that was begun before names were asked goes on where it is. */
async function seatAt(playable: Playable, player: string | undefined): Promise<Seat> {
  const unnamed = { saves: 'gift' };
  if (!player || isInProgress(playable.board.rules, await readSave({ ...playable, seat: unnamed })))
    return { ...unnamed, player };
  return { saves: `gift/${JSON.stringify(foldName(player))}`, player };
}

function Gift({
  playable,
  isPreview,
  player,
}: {
  playable: Playable;
  isPreview: boolean;
  player?: string;
}): VNode {
  const { opened } = playable;
  const [scene, setScene] = useState<Scene>(player ? 'puzzle' : 'opening');
  // Dealt while the opening is read.
  const { value: game, failed } = useLoaded(
    async () => openGame(playable, isPreview ? {} : await seatAt(playable, player)),
    [],
  );
  useEffect(() => {
    document.title = titleOf(opened.puzzle);
  }, []);

  async function playAgain(): Promise<void> {
    if (game && (await attempt(game.playAgain(), t.shell.gameDidNotStart))) setScene('puzzle');
  }

  const Frame = useMemo<Frame>(
    () => (props) => {
      const others = useOthers(opened);
      if (!props.ending) {
        const leave: Tool | undefined = others
          ? { icon: 'gallery', label: t.casual.morePuzzles, onClick: () => navigate(others) }
          : undefined;
        return <GiftFrame {...props} leave={leave} />;
      }
      return (
        <Finale playable={playable} ending={props.ending}>
          <Afterwards opened={opened} onPlayAgain={playAgain} />
        </Finale>
      );
    },
    [game],
  );

  function show(wanted: Scene): void {
    if (wanted === 'puzzle' && game && game.session.peek().status.peek() !== 'playing') void playAgain();
    else setScene(wanted);
  }

  if (failed) return <NotOpen failed />;
  return (
    <div class="casual gift">
      {isPreview && <Scenes scene={scene} onScene={show} />}
      {scene === 'ending' ? (
        <Finale playable={playable}>
          <Afterwards opened={opened} onPlayAgain={playAgain} />
        </Finale>
      ) : scene === 'puzzle' && game ? (
        <GameView board={game.board} session={game.session.value} Frame={Frame} />
      ) : (
        <Parcel title={titleOf(opened.puzzle)} author={opened.puzzle.author}>
          <button
            type="button"
            class="button primary"
            aria-busy={scene === 'puzzle'}
            onClick={() => setScene('puzzle')}
          >
            {scene === 'puzzle' ? t.casual.unwrapping : invitationTo(game)}
          </button>
        </Parcel>
      )}
    </div>
  );
}

function invitationTo(game: OpenGame | undefined): string {
  const session = game?.session.value;
  if (!session?.game().moves.length) return t.casual.open;
  return session.status.value === 'playing' ? t.casual.carryOn : t.casual.seeAgain;
}

/** Where the other puzzles of a gift are, if it holds any. */
function useOthers({ contents }: OpenedPuzzle): string | undefined {
  return useLoaded(async () => {
    if (contents) return hrefOf('open', contents);
    const hasOthers =
      backend.launch.gift && (await backend.listPuzzles({ search: '', page: 1 })).cards.length > 1;
    return hasOthers ? hrefOf('gallery') : undefined;
  }, []).value;
}

function Afterwards({ opened, onPlayAgain }: { opened: OpenedPuzzle; onPlayAgain(): Promise<void> }): VNode {
  const [isDealing, run] = useBusy();
  const others = useOthers(opened);
  return (
    <>
      <DayResult day={opened.day} />
      <button type="button" aria-busy={isDealing} onClick={() => run(onPlayAgain)}>
        {t.casual.playAgain}
      </button>
      {others && <a href={others}>{t.casual.morePuzzles}</a>}
      <WaysOut address={opened.address} />
    </>
  );
}

function Scenes({ scene, onScene }: { scene: Scene; onScene(scene: Scene): void }): VNode {
  const labels: Record<Scene, string> = {
    opening: t.casual.openingStep,
    puzzle: t.casual.puzzleStep,
    ending: t.casual.endingStep,
  };
  return (
    <PreviewBar>
      {Object.entries(labels).map(([name, label]) => (
        <button
          key={name}
          type="button"
          class="button quiet"
          aria-pressed={scene === name}
          onClick={() => onScene(name as Scene)}
        >
          {label}
        </button>
      ))}
    </PreviewBar>
  );
}
