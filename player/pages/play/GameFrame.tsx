// The ordinary frame, around a game that is played alone or in a room.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fitsInLink } from '../../../schema/kinds/kinds.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend, useMayMake } from '../../backend/connect.ts';
import { DayResult } from '../../game/daily/DayResult.tsx';
import { Leaderboard, type Scoring } from '../../game/Leaderboard.tsx';
import type { Ranking } from '../../game/outbox.ts';
import { isRoomy, Stage, Thumbnail } from '../../game/Stage.tsx';
import type { Ending, Frame, FrameProps, Tool } from '../../kinds/board.ts';
import { isStoring } from '../../storage/store.ts';
import { useCurrent } from '../../ui/async.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LanguageSwitch } from '../../ui/language/LanguageSwitch.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { lazy, Unavailable } from '../../ui/lazy.tsx';
import { PuzzleMessage } from '../../ui/PuzzleMessage.tsx';
import { hrefOf, navigate } from '../../ui/route.ts';

const LoadDialog = lazy(async () => (await import('../load/LoadDialog.tsx')).LoadDialog, Unavailable);
const ShareDialog = lazy(async () => (await import('../../share/ShareDialog.tsx')).ShareDialog, Unavailable);

/** What the page that hosts a game gives its frame. */
interface FrameHost {
  /** Absent for a game that is on no leaderboard. */
  scoring?: Scoring;
  newGame?(): void;
  /** Whether the game has gone on so long that Quit asks first. */
  isLongGame(): boolean;
  /** Quit, or Continue after an ending. */
  leave(): void;
}

export function createFrame(host: FrameHost): Frame {
  return (props) => <GameFrame {...props} host={host} />;
}

function GameFrame(props: FrameProps & { host: FrameHost }): VNode {
  const { host, session, ending, wide, picture, panel, onShare, onQuit } = props;
  const { opened } = session;
  const { scoring, newGame } = host;
  const [dialog, setDialog] = useState<'load' | 'share' | 'quit' | 'scores'>();
  const close = (): void => setDialog(undefined);
  const isEditable = useEditable(opened);
  const isShareable = (!opened.fromDisk || fitsInLink(opened.puzzle)) && !backend.launch.gift;
  const leaderboard = scoring && <Leaderboard opened={opened} scoring={scoring} />;
  const showsScores = isRoomy.value && (!wide || ending);
  const reference = panel ?? (!wide && !ending && <Thumbnail opened={opened} picture={picture} />);

  const edit: Tool | false | undefined = newGame &&
    isEditable && {
      icon: 'pencil',
      label: t.shell.edit,
      onClick: () => navigate(hrefOf('edit', opened.address)),
    };
  const commands: (Tool | false | undefined)[] = [
    // It comes late, once the backend has answered, so it stands where it moves no other button.
    isRoomy.value && edit,
    newGame && { icon: 'shuffle', label: t.shell.newGame, onClick: newGame },
    scoring &&
      (wide || !isRoomy.value) && {
        icon: 'trophy',
        label: t.shell.leaderboard,
        onClick: () => setDialog('scores'),
      },
    !isRoomy.value && edit,
    isShareable && { icon: 'share', label: t.shell.share, onClick: onShare ?? (() => setDialog('share')) },
  ];
  const quit = (): void => (host.isLongGame() ? setDialog('quit') : host.leave());
  const exits: Tool[] = [
    { icon: 'folder', label: t.shell.load, onClick: () => setDialog('load') },
    { icon: 'exit', label: t.shell.quit, onClick: onQuit ?? quit },
  ];

  const side = (
    <>
      {ending && <EndingCard ending={ending} session={session} host={host} />}
      {showsScores
        ? (reference || leaderboard) && (
            <aside class="card stack game-scores" aria-label={t.shell.pictureAndScores}>
              {reference}
              {leaderboard}
            </aside>
          )
        : reference}
    </>
  );

  return (
    <>
      <Stage
        {...props}
        commands={commands.filter((tool) => !!tool)}
        exits={exits}
        links={<SiteLinks />}
        side={side}
      />
      {dialog === 'load' && <LoadDialog onClose={close} />}
      {dialog === 'share' && <ShareDialog opened={opened} onClose={close} />}
      {dialog === 'scores' && (
        <Dialog grows title={titleOf(opened.puzzle)} onClose={close}>
          {leaderboard}
        </Dialog>
      )}
      {dialog === 'quit' && (
        <Confirm title={t.shell.askQuit} action={t.shell.quitGame} onConfirm={host.leave} onClose={close}>
          {t.shell.quitNote}
        </Confirm>
      )}
    </>
  );
}

/** Whether to offer Edit. Nobody asked, so a failure to find out is not reported. */
export function useEditable({ address, fromDisk, isOnlyInBrowser }: OpenedPuzzle): boolean {
  const known = useRef(false);
  async function ask(): Promise<boolean> {
    // With no server, asking would start the maker.
    if (!backend.hasServer) return Boolean(isOnlyInBrowser);
    if (fromDisk || !backend.editing) return false;
    known.current = await backend.editing.settings(address).then(Boolean, () => known.current);
    return known.current;
  }
  return Boolean(useCurrent(ask, [address]).value);
}

/** What the page's header offers where there is room for one. */
function SiteLinks(): VNode {
  const mayMake = useMayMake();
  return (
    <nav aria-label={t.shell.mainNavigation}>
      <a class="button quiet" href={hrefOf('gallery')}>
        <Icon name="gallery" />
        {t.shell.gallery}
      </a>
      {mayMake && (
        <a class="button quiet" href={hrefOf('make')} aria-label={t.shell.makePuzzle}>
          <Icon name="plus" />
          {t.shell.make}
        </a>
      )}
      <a class="button quiet" href={hrefOf('help')}>
        <Icon name="help" />
        {t.shell.help}
      </a>
      <LanguageSwitch />
    </nav>
  );
}

interface EndingCardProps extends Pick<FrameProps, 'session'> {
  ending: Ending;
  host: FrameHost;
}

/** It never covers the board, since the finished picture is the prize. Only its middle scrolls. */
function EndingCard({ ending, session, host }: EndingCardProps): VNode {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  const status = session.status.value;
  return (
    <section ref={card} class={`card ending ${status}`} aria-label={t.ending.result} tabIndex={-1}>
      <h2>{ending.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="stack ending-body" tabIndex={0}>
        {status !== 'lost' && <PuzzleMessage puzzle={session.opened.puzzle} />}
        {host.scoring && <Standing ranking={host.scoring.ranking.value} />}
        {status !== 'lost' && <DayResult day={session.opened.day} />}
        {ending.body}
      </div>
      <div class="ending-actions">
        {ending.actions}
        <button type="button" class="button primary" onClick={host.leave}>
          {t.ending.continue}
        </button>
      </div>
      {status === 'won' && <Confetti />}
    </section>
  );
}

function Standing({ ranking }: { ranking: Ranking }): VNode | null {
  if (ranking.step === 'none') return null;
  const placing = ranking.step === 'saved' && ranking.placing;
  return (
    <p role="status">
      {placing && (
        <strong class="standing">
          {placing.place > 0 ? t.ending.place(placing) : t.ending.noPlace(placing)}{' '}
        </strong>
      )}
      <span class="muted">{describeDelivery(ranking)}</span>
    </p>
  );
}

function describeDelivery(ranking: Ranking): string {
  switch (ranking.step) {
    case 'waiting':
      return isStoring.value ? t.ending.waiting : t.ending.waitingUnstored;
    case 'refused':
      return say(ranking.reason);
    case 'saved':
      // An export keeps its scores in the very storage that has failed.
      return isStoring.value || backend.hasServer ? t.ending.saved : t.ending.unstored;
    default:
      return t.ending.saving;
  }
}
