import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatDuration } from '../../../schema/game/score.ts';
import { countOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { Icon } from '../../ui/Icon.tsx';
import { formatNumber, t } from '../../ui/language/messages.ts';
import { Stat, TimeStat } from '../../ui/Stat.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { Frame } from '../board.ts';
import type { JigsawSession } from './game.ts';
import type { Multiplayer } from './multiplayer.ts';
import { loadPicture, pictureAtHand } from './picture.ts';
import { isPhone } from './table/first-view.ts';
import { Table } from './table/table.ts';
import { recallView } from './table/view-memory.ts';
import { Workspace } from './Workspace.tsx';
import './jigsaw.css';

interface JigsawViewProps {
  session: JigsawSession;
  Frame: Frame;
  onShare?(): void;
  /** Present in a room, where nobody can pause. */
  multiplayer?: Multiplayer;
  /** More `Stat`s and buttons for the status bar, and more to say at the end. */
  status?: ComponentChildren;
  actions?: ComponentChildren;
  summary?: ComponentChildren;
}

export function JigsawView(props: JigsawViewProps): VNode {
  const { session, Frame, onShare, multiplayer, status, actions, summary } = props;
  const { opened, clock } = session;
  const { value: loaded, failed } = useLoaded(() => loadPicture(opened), [opened.id]);
  const picture = loaded ?? pictureAtHand(opened);
  const table = useMemo(
    () =>
      picture &&
      new Table(session, picture, {
        multiplayer,
        view: recallView(session.key),
        startsInTray: isPhone({ width: innerWidth, height: innerHeight }),
      }),
    [session, picture, multiplayer],
  );
  const isOver = session.status.value !== 'playing';
  const { grid, at } = session.state.peek();
  const ending = {
    title: t.jigsaw.complete,
    body: (
      <>
        <p>{t.jigsaw.result({ pieces: countOf(grid), time: formatDuration(at) })}</p>
        {summary}
      </>
    ),
  };

  return (
    <Frame
      wide
      session={session}
      onShare={onShare}
      ending={isOver ? ending : undefined}
      status={
        <>
          <TimeStat clock={clock} />
          <Progress session={session} />
          {status}
        </>
      }
      actions={
        <>
          {!isOver && !multiplayer && (
            <button type="button" class="button" onClick={() => clock.setPaused(!clock.paused.value)}>
              <Icon name={clock.paused.value ? 'play' : 'pause'} />
              {clock.paused.value ? t.jigsaw.resume : t.jigsaw.pause}
            </button>
          )}
          {actions}
        </>
      }
    >
      {isOver && picture ? (
        <img class="jigsaw-finished" src={picture.url} alt={t.jigsaw.finished} />
      ) : table ? (
        <Workspace table={table} />
      ) : (
        <p class="muted">{failed ? t.jigsaw.noPicture : t.jigsaw.cutting}</p>
      )}
    </Frame>
  );
}

function Progress({ session }: { session: JigsawSession }): VNode {
  const { grid, joins } = session.state.value;
  const left = countOf(grid) - 1 - joins;
  return (
    <>
      <Stat
        label={t.jigsaw.progress}
        value={t.jigsaw.percent({ percent: Math.floor((100 * joins) / (joins + left)) })}
      />
      <Stat label={t.jigsaw.toJoin} value={formatNumber(left)} />
    </>
  );
}
