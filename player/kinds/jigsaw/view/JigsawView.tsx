import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatDuration } from '../../../../schema/game/score.ts';
import { countOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { useLoaded } from '../../../ui/async.ts';
import { formatNumber, t } from '../../../ui/language/messages.ts';
import { Stat, TimeStat } from '../../../ui/Stat.tsx';
import type { Frame, Tool } from '../../board.ts';
import type { JigsawSession, Multiplayer } from '../game.ts';
import { loadPicture, pictureAtHand } from '../picture.ts';
import { Table } from '../table/table.ts';
import { recallView } from '../table/view-memory.ts';
import { isPhone } from '../table/viewport.ts';
import { Workspace } from './Workspace.tsx';
import './jigsaw.css';

interface JigsawViewProps {
  session: JigsawSession;
  Frame: Frame;
  onShare?(): void;
  /** Present in a room, where nobody can pause. */
  multiplayer?: Multiplayer;
  /** More `Stat`s for the top bar, entries for the menu, and more to say at the end. */
  status?: ComponentChildren;
  menu?: Tool[];
  summary?: ComponentChildren;
}

export function JigsawView(props: JigsawViewProps): VNode {
  const { session, Frame, onShare, multiplayer, status, menu = [], summary } = props;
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
  const isPaused = clock.paused.value;
  const pause: Tool = {
    icon: isPaused ? 'play' : 'pause',
    label: isPaused ? t.jigsaw.resume : t.jigsaw.pause,
    isIdle: isOver,
    onClick: () => clock.setPaused(!isPaused),
  };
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
      tools={[]}
      menu={multiplayer ? menu : [pause, ...menu]}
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
