import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fitsInLink } from '../../schema/kinds/kinds.ts';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import type { Frame, FrameProps } from '../kinds/board.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { thumbnailUrl } from '../ui/Cover.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { t } from '../ui/language/messages.ts';
import { lazy } from '../ui/lazy.tsx';
import { hrefOf, navigate } from '../ui/route.ts';
import { EndingCard } from './EndingCard.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import type { FrameHost } from './session.ts';
import { useEditable } from './use-editable.ts';

const LoadDialog = lazy(async () => (await import('../pages/load/LoadDialog.tsx')).LoadDialog);
const ShareDialog = lazy(async () => (await import('../pages/share/ShareDialog.tsx')).ShareDialog);

export function createFrame(host: FrameHost): Frame {
  return (props) => <GameFrame {...props} host={host} />;
}

function GameFrame(props: FrameProps & { host: FrameHost }): VNode {
  const { host, session, status, actions, ending, wide, picture, panel, onShare, onQuit, children } = props;
  const [dialog, setDialog] = useState<'load' | 'share' | 'quit' | 'scores'>();
  const close = (): void => setDialog(undefined);
  const { opened } = session;
  const isEditable = useEditable(opened);
  const isFolded = wide && !ending;
  const leaderboard = host.scoring && <Leaderboard opened={opened} scoring={host.scoring} />;

  // On a phone, the button that started this game may have been far below its board.
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!ending) board.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div class={`game${wide ? ' wide' : ''}${isFolded ? ' folded' : ''}`}>
      <div class="game-title">
        <h1>{titleOf(opened.puzzle)}</h1>
        {isFolded && leaderboard && (
          <TitleButton icon="trophy" label={t.shell.leaderboard} onClick={() => setDialog('scores')} />
        )}
        {host.newGame && <TitleButton icon="shuffle" label={t.shell.newGame} onClick={host.newGame} />}
        {isEditable && host.newGame && (
          <TitleButton
            icon="pencil"
            label={t.shell.edit}
            onClick={() => navigate(hrefOf('edit', opened.address))}
          />
        )}
        {(!opened.fromDisk || fitsInLink(opened.puzzle)) && !backend.launch.gift && (
          <TitleButton icon="share" label={t.shell.share} onClick={onShare ?? (() => setDialog('share'))} />
        )}
      </div>
      <div ref={board} class="game-board">
        {children}
      </div>
      <div class="game-side">
        {ending && <EndingCard ending={ending} session={session} host={host} />}
        {!isFolded && (
          <aside class="card stack game-scores" aria-label={t.shell.pictureAndScores}>
            {panel ?? (!ending && <Thumbnail opened={opened} picture={picture} />)}
            {leaderboard}
          </aside>
        )}
      </div>
      <section class="card game-status" aria-label={t.shell.statusBar}>
        <dl>{status}</dl>
        <div class="game-actions">
          {actions}
          <button type="button" class="button" onClick={() => setDialog('load')}>
            <Icon name="folder" />
            {t.shell.load}
          </button>
          <button
            type="button"
            class="button"
            onClick={onQuit ?? (() => (host.isLongGame() ? setDialog('quit') : host.leave()))}
          >
            <Icon name="exit" />
            {t.shell.quit}
          </button>
        </div>
      </section>
      {dialog === 'load' && <LoadDialog onClose={close} />}
      {dialog === 'share' && <ShareDialog opened={opened} onClose={close} />}
      {dialog === 'scores' && (
        <Dialog title={titleOf(opened.puzzle)} onClose={close}>
          {leaderboard}
        </Dialog>
      )}
      {dialog === 'quit' && (
        <Confirm title={t.shell.askQuit} action={t.shell.quitGame} onConfirm={host.leave} onClose={close}>
          {t.shell.quitNote}
        </Confirm>
      )}
    </div>
  );
}

function TitleButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button quiet" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
      <span class="on-wide">{label}</span>
    </button>
  );
}

export function Thumbnail({
  opened,
  picture,
}: {
  opened: OpenedPuzzle;
  picture: ComponentChildren;
}): VNode | null {
  const [isEnlarged, setEnlarged] = useState(false);
  const url = thumbnailUrl(opened);
  if (!url) return null;
  return (
    <>
      <button type="button" class="thumbnail" aria-label={t.shell.enlarge} onClick={() => setEnlarged(true)}>
        <img src={url} alt="" />
        <span>
          <Icon name="zoom-in" />
        </span>
      </button>
      {isEnlarged && (
        <Dialog wide title={titleOf(opened.puzzle)} onClose={() => setEnlarged(false)}>
          <div class="enlarged">{picture ?? <img src={url} alt={t.shell.finishedPuzzle} />}</div>
        </Dialog>
      )}
    </>
  );
}
