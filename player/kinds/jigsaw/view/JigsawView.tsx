import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatDuration } from '../../../../schema/game/score.ts';
import { countOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import type { JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import { useLoaded } from '../../../ui/async.ts';
import { formatNumber, t } from '../../../ui/language/messages.ts';
import type { Frame, Tool } from '../../board.ts';
import { Stat, TimeStat } from '../../Stat.tsx';
import type { JigsawSession, Multiplayer } from '../game.ts';
import { loadPicture, pictureAtHand } from '../picture.ts';
import { type Controls, controlsFor } from '../table/controls.ts';
import { Table } from '../table/table.ts';
import { recallView } from '../table/view-memory.ts';
import { needsTray } from '../table/viewport.ts';
import { type DialogName, TableDialog } from './Dialogs.tsx';
import { Workspace } from './Workspace.tsx';
import './jigsaw.css';

interface JigsawViewProps {
  session: JigsawSession;
  Frame: Frame;
  onShare?(): void;
  /** Offers Play together, and is given the table as others would see it. */
  onPlayTogether?(table: JigsawState): void;
  /** Present in a room, where nobody can pause. */
  multiplayer?: Multiplayer;
  /** More `Stat`s for the top bar, entries for the menu, and more to say at the end. */
  status?: ComponentChildren;
  menu?: Tool[];
  summary?: ComponentChildren;
}

export function JigsawView(props: JigsawViewProps): VNode {
  const { session, Frame, onShare, onPlayTogether, multiplayer, status, menu = [], summary } = props;
  const { opened, clock, state } = session;
  const [dialog, setDialog] = useState<DialogName>();
  const { value: loaded, failed } = useLoaded(() => loadPicture(opened), [opened.id]);
  const picture = loaded ?? pictureAtHand(opened);
  const controls = useMemo(() => {
    if (!picture) return undefined;
    const options = { multiplayer, view: recallView(session.key), startsInTray: needsTray(state.peek()) };
    return controlsFor(new Table(session, picture, options));
  }, [session, picture, multiplayer]);
  const isOver = session.status.value !== 'playing';
  const { grid, at } = session.state.peek();
  const isPaused = clock.paused.value;
  const inUse = isOver || isPaused ? undefined : controls;
  const entries: (Tool | false | undefined)[] = [
    !multiplayer && {
      icon: isPaused ? 'play' : 'pause',
      label: isPaused ? t.jigsaw.resume : t.jigsaw.pause,
      isIdle: isOver,
      onClick: () => clock.setPaused(!isPaused),
    },
    {
      icon: 'settings',
      label: t.jigsaw.table,
      hint: t.jigsaw.tableHint,
      isIdle: !inUse,
      onClick: () => setDialog('table'),
    },
    onPlayTogether && {
      icon: 'users',
      label: t.shell.playTogether,
      onClick: () => onPlayTogether(controls?.table.laidOut() ?? state.peek()),
    },
  ];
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
      tools={toolsFor(inUse, opened.puzzle.mystery === true, setDialog)}
      menu={[...entries.filter((entry) => !!entry), ...menu]}
    >
      {isOver && picture ? (
        <img class="jigsaw-finished" src={picture.url} alt={t.jigsaw.finished} />
      ) : controls ? (
        <>
          <Workspace controls={controls} onOpen={setDialog} />
          {dialog && <TableDialog name={dialog} controls={controls} onClose={() => setDialog(undefined)} />}
        </>
      ) : (
        <p class="muted">{failed ? t.jigsaw.noPicture : t.jigsaw.cutting}</p>
      )}
    </Frame>
  );
}

/** Without `controls` they are all idle, and keep their places. */
function toolsFor(
  controls: Controls | undefined,
  isMystery: boolean,
  open: (dialog: DialogName) => void,
): Tool[] {
  const { history, showsReference } = controls?.table ?? {};
  const isIdle = !controls;
  const picture: Tool = {
    icon: 'image',
    label: t.jigsaw.picture,
    hint: t.jigsaw.pictureHint,
    isIdle,
    isOn: showsReference?.value ?? false,
    onClick(): void {
      if (showsReference) showsReference.value = !showsReference.value;
    },
  };
  return [
    {
      icon: 'undo',
      label: t.jigsaw.undo,
      hint: t.jigsaw.undoHint,
      isIdle: !history?.canUndo.value,
      onClick: () => controls?.hand.undo(),
    },
    {
      icon: 'redo',
      label: t.jigsaw.redo,
      hint: t.jigsaw.redoHint,
      isIdle: !history?.canRedo.value,
      onClick: () => controls?.hand.redo(),
    },
    { icon: 'tidy', label: t.jigsaw.sort, isIdle, onClick: () => open('sort') },
    { icon: 'tray', label: t.jigsaw.trays, isIdle, onClick: () => open('trays') },
    ...(isMystery ? [] : [picture]),
  ];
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
