import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { formatDuration } from '../../../schema/game/score.ts';
import { gridOf } from '../../../schema/kinds/crossword/grid.ts';
import {
  type CrosswordAction,
  type CrosswordState,
  crosswordRules,
  deal,
} from '../../../schema/kinds/crossword/rules.ts';
import { capitals } from '../../../schema/lists/alphabet.ts';
import type { CrosswordPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce, useNotice } from '../../ui/notices.tsx';
import type { Board, Ending, Frame, Tool } from '../board.ts';
import { Stat, TimeStat } from '../Stat.tsx';
import { ClueBar, ClueLists } from './Clues.tsx';
import { Keys } from './Keys.tsx';
import { type CrosswordSession, hasRebus, Pen, type Reach } from './pen.ts';
import { GridPicture, Squares } from './Squares.tsx';
import './crossword.css';

export const board: Board<CrosswordPuzzle, CrosswordState, CrosswordAction, null> = {
  rules: crosswordRules,
  defaultSetup: () => null,
  SetupFields: ({ opened }) => (
    <>
      <p>{t.crossword.intro}</p>
      <Notes puzzle={opened.puzzle} />
    </>
  ),
  deal: async ({ puzzle }) => deal(puzzle),
  Finished,
  View,
};

type Help = 'check' | 'reveal';

function View({ session, Frame }: { session: CrosswordSession; Frame: Frame }): VNode {
  const { clock, opened } = session;
  const pen = useMemo(() => new Pen(session), [session, opened.puzzle]);
  const exit = useRef<HTMLButtonElement>(null);
  const [dialog, setDialog] = useState<Help | 'clues'>();
  /** What the last check found. It holds until the next move. */
  const [finding, setFinding] = useState<{ text: string; state: CrosswordState }>();
  const state = session.state.value;
  const isOver = session.status.value !== 'playing';
  const isPaused = clock.paused.value && !isOver;
  const isIdle = isOver || isPaused;
  const close = (): void => setDialog(undefined);

  const isFull = !isOver && state.written.every(Boolean);
  const said = finding?.state === state ? finding.text : isFull ? t.crossword.notQuite : undefined;
  useNotice(said ? { text: said } : undefined);

  function help(type: Help, reach: Reach): void {
    close();
    const squares = pen.squaresIn(reach);
    // An empty square has nothing to check, so asking does not cost the ranking.
    const isFutile = type === 'check' && !squares.some((square) => state.written[square]);
    if (!isFutile) session.play({ type, squares });
    const after = session.state.peek();
    const count = after.wrong.filter((square) => squares.includes(square)).length;
    if (type === 'check')
      setFinding({
        text: isFutile ? t.crossword.nothingToCheck : t.crossword.checked({ count }),
        state: after,
      });
    else if (reach !== 'grid') announce(squares.map((square) => pen.shownIn(square)).join(', '));
  }

  const tools: Tool[] = [
    { icon: 'hash', label: t.crossword.clues, isIdle: isPaused, onClick: () => setDialog('clues') },
    { icon: 'check', label: t.crossword.check, isIdle, onClick: () => setDialog('check') },
    { icon: 'bulb', label: t.crossword.reveal, isIdle, onClick: () => setDialog('reveal') },
    {
      icon: isPaused ? 'play' : 'pause',
      label: isPaused ? t.crossword.resume : t.crossword.pause,
      isIdle: isOver,
      onClick: () => clock.setPaused(!isPaused),
    },
  ];
  if (hasRebus(pen.grid)) {
    const [label, hint] = [t.crossword.rebus, t.crossword.rebusHint];
    tools.push({
      icon: 'plus',
      label,
      hint,
      isIdle,
      isOn: pen.isRebus.value,
      onClick: () => pen.toggleRebus(),
    });
  }
  const { words } = pen.grid;
  const status = (
    <>
      <TimeStat clock={clock} />
      <Stat
        label={t.crossword.filled}
        value={`${words.filter((word) => pen.isFilled(word)).length}/${words.length}`}
      />
    </>
  );

  return (
    <Frame
      session={session}
      status={status}
      tools={tools}
      ending={isOver ? endingOf(session) : undefined}
      wide
    >
      {isPaused ? (
        <div class="stack crossword-paused">
          <h2>{t.crossword.paused}</h2>
          <button type="button" class="button primary" onClick={() => clock.setPaused(false)}>
            <Icon name="play" /> {t.crossword.resume}
          </button>
        </div>
      ) : (
        <div key={opened.id} class={isOver ? 'crossword over' : 'crossword'}>
          <Squares pen={pen} onLeave={() => exit.current?.focus()} />
          <ClueBar pen={pen} exit={exit} />
          {!isOver && <Keys pen={pen} />}
          <ClueLists pen={pen} />
        </div>
      )}
      {dialog === 'clues' && (
        <Dialog title={t.crossword.clues} onClose={close}>
          <div class="stack">
            <Notes puzzle={opened.puzzle} />
            <ClueLists pen={pen} onChosen={close} />
          </div>
        </Dialog>
      )}
      {dialog && dialog !== 'clues' && (
        <Dialog title={dialog === 'check' ? t.crossword.check : t.crossword.reveal} onClose={close}>
          <Reaches warns={!state.isHelped && !session.isCasual} onChosen={(reach) => help(dialog, reach)} />
        </Dialog>
      )}
    </Frame>
  );
}

function Reaches({ warns, onChosen }: { warns: boolean; onChosen(reach: Reach): void }): VNode {
  const labels = { letter: t.crossword.thisLetter, word: t.crossword.thisWord, grid: t.crossword.wholeGrid };
  return (
    <div class="stack">
      {warns && <p>{t.crossword.helpUnranks}</p>}
      {Object.entries(labels).map(([reach, label]) => (
        <button key={reach} type="button" class="button" onClick={() => onChosen(reach as Reach)}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Notes({ puzzle }: { puzzle: CrosswordPuzzle }): VNode {
  return (
    <>
      {puzzle.notes && <p dir="auto">{puzzle.notes}</p>}
      {hasRebus(gridOf(puzzle)) && <p>{t.crossword.introRebus}</p>}
    </>
  );
}

function endingOf(session: CrosswordSession): Ending {
  const state = session.state.value;
  const found = crosswordRules.checklist?.(state)?.found.length ?? 0;
  return {
    title: found > 0 ? t.crossword.solved : t.crossword.allRevealed,
    body: (
      <p>
        {state.revealed.length > 0
          ? t.crossword.foundOwn({ found, count: state.words.length })
          : t.crossword.solvedIn({ time: formatDuration(state.at) })}{' '}
        {state.isHelped && !session.isCasual && t.crossword.helpUnranks}
      </p>
    ),
  };
}

function Finished({ opened: { puzzle } }: { opened: OpenedPuzzle<CrosswordPuzzle> }): VNode {
  const grid = gridOf(puzzle);
  const letters = grid.squares.map(({ text }) => capitals(text, puzzle.language));
  return (
    <div class="crossword-finished">
      <GridPicture grid={grid} letters={letters} label={t.crossword.allRevealed} />
    </div>
  );
}
