import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { gapOf, isSolved, type Position, sideOf, sourceOf } from '../../../schema/kinds/slider/position.ts';
import { cellToUndo, levelOf, type SliderState } from '../../../schema/kinds/slider/rules.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { setting } from '../../storage/settings.ts';
import { useLoaded } from '../../ui/async.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce, useNotice } from '../../ui/notices.tsx';
import { type Ending, type Frame, LONG_GAME_MILLISECONDS, type Tool } from '../board.ts';
import { Stat, TimeStat } from '../Stat.tsx';
import { Cells, type Controls, isTyping } from './Cells.tsx';
import { placeOf, slideOf } from './describe.ts';
import { createHints, type Hint, type Hints, movesLeft } from './hints.ts';
import { tilesLookAlike } from './look-alike.ts';
import { Finished, Picture } from './Picture.tsx';
import { Review } from './Review.tsx';
import type { SliderSession } from './setup.ts';

/** With this few moves left, the count turns to a warning. */
const FEW_MOVES = 3;

export function View({ session, Frame }: { session: SliderSession; Frame: Frame }): VNode {
  const { opened } = session;
  const state = session.state.value;
  const hints = useMemo(() => createHints(session), [session]);
  const controls = useMemo(() => createControls(session, hints), [session, hints]);
  useEffect(() => hints.clear, [hints]);
  const [hasNumbers, switchNumbers] = useNumbers(opened);
  /** What a replay shows in place of the game. */
  const [replayed, setReplayed] = useState<Position>();
  const shown = replayed ?? state;
  const hint = hints.shown.value;
  const isPlaying = state.status === 'playing';
  const isWhole = !isPlaying && isSolved(shown);
  const side = sideOf(state);
  // Reset shows the finished picture, and would leave a gift looking solved with its message unread.
  const canReset = !opened.puzzle.mystery && !session.isCasual;

  const [isAsking, setAsking] = useState(false);

  function askToReset(): void {
    if (!state.unranked && session.clock.elapsed() >= LONG_GAME_MILLISECONDS) setAsking(true);
    else reset();
  }

  function reset(): void {
    hints.clear();
    session.play({ type: 'reset' }, t.slider.wasReset);
    announce(t.slider.sayReset);
  }

  const undo = useUndo(session, hints.clear);
  // While moves can be taken back, that is the nearer way out.
  const retry = { label: t.slider.retry, onClick: () => retryDeal(session) };
  useNotice(hint?.warning ? { text: hint.warning, action: undo.isIdle ? retry : undefined } : undefined);

  const tools: Tool[] = [
    undo,
    hints.isSearching.value
      ? { icon: 'close', label: t.slider.cancel, onClick: hints.clear }
      : { icon: 'bulb', label: t.slider.hint, isIdle: !isPlaying || isSolved(state), onClick: hints.ask },
    { icon: 'hash', label: t.slider.numbers, isOn: hasNumbers, onClick: switchNumbers },
  ];
  if (canReset)
    tools.push({ icon: 'refresh', label: t.slider.reset, isIdle: !isPlaying, onClick: askToReset });

  return (
    <Frame
      session={session}
      status={<Status session={session} hint={hint} />}
      tools={tools}
      ending={isPlaying ? undefined : endingOf(session, setReplayed)}
      picture={<Finished opened={opened} hasNumbers={hasNumbers} />}
    >
      <div class={`slider ${replayed ? 'replaying' : state.status}`} style={{ '--side': side }}>
        <Picture
          opened={opened}
          position={shown}
          isWhole={isWhole}
          hasNumbers={hasNumbers && !isWhole}
          hinted={hint?.cell}
        />
        {isPlaying && <Cells position={state} hinted={hint?.cell} {...controls} />}
      </div>
      {isAsking && (
        <Confirm
          title={t.slider.askReset}
          action={t.slider.resetGame}
          onConfirm={reset}
          onClose={() => setAsking(false)}
        >
          {t.slider.resetNote}
        </Confirm>
      )}
    </Frame>
  );
}

/** Reads the session, not the last render, so that no input has to wait for one. */
function createControls(session: SliderSession, hints: Hints): Controls {
  return {
    sourceFor: (direction) => sourceOf(sideOf(session.state.peek()), gapOf(session.state.peek()), direction),
    slide(cell): void {
      const before = session.state.peek();
      if (!session.play({ type: 'slide', cell })) return;
      hints.clear();
      const left = movesLeft(session.state.peek());
      const warning = left <= FEW_MOVES ? ` ${t.slider.movesLeft({ moves: left })}` : '';
      announce(
        `${t.slider.slid(slideOf(before, cell))} ${t.slider.blankAt(placeOf(before, cell))}${warning}`,
      );
    },
  };
}

function Status({ session, hint }: { session: SliderSession; hint?: Hint }): VNode {
  const state = session.state.value;
  const isShort = state.status !== 'won' && movesLeft(state) <= FEW_MOVES;
  return (
    <>
      <Stat
        label={t.slider.moves}
        value={<span class={isShort ? 'slider-short' : undefined}>{state.moves}</span>}
      />
      {!session.isCasual && <Stat label={t.slider.limit} value={state.limit ?? t.slider.none} />}
      {!session.isCasual && (
        <Stat label={t.slider.par} value={levelOf(state).par ?? `≤${state.solution.length}`} />
      )}
      <TimeStat clock={session.clock} />
      {(hint || !session.isCasual) && <Remark state={state} hint={hint} />}
    </>
  );
}

/** The status bar has room for one more figure. */
function Remark({ state, hint }: { state: SliderState; hint?: Hint }): VNode | null {
  if (hint) return <Stat label={t.slider.toGo} value={`${hint.isOptimal ? '' : '≤'}${hint.movesToGo}`} />;
  if (state.toBeat) return <Stat label={t.slider.toBeat} value={state.toBeat.moves} />;
  return state.unranked ? <Stat label={t.slider.ranked} value={t.slider.no} /> : null;
}

/** `show` puts a position of a replay on the board. */
function endingOf(session: SliderSession, show: (position: Position) => void): Ending {
  return {
    title: session.status.value === 'won' ? t.slider.won : t.slider.lost,
    body: <Review session={session} show={show} />,
    actions: (
      <button type="button" class="button" onClick={() => retryDeal(session)}>
        <Icon name="rotate" />
        {t.slider.retry}
      </button>
    ),
  };
}

function retryDeal(session: SliderSession): void {
  session.restart({ ...session.game().start, unranked: 'retry' });
}

/** The tool that takes back a move of an unranked game, as do U and Ctrl+Z. */
function useUndo(session: SliderSession, onUndo: () => void): Tool {
  function undo(): void {
    const before = session.state.peek();
    const cell = cellToUndo(session.game());
    if (cell === undefined || !session.play({ type: 'undo', cell })) return;
    onUndo();
    announce(t.sliderReview.undone(slideOf(before, cell)));
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.ctrlKey || event.metaKey ? 'z' : 'u';
      if (event.key !== key || event.altKey || isTyping(event)) return;
      event.preventDefault();
      undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const { unranked, status, moves } = session.state.value;
  const canUndo = unranked && status === 'playing' && moves > 0 && cellToUndo(session.game()) !== undefined;
  const hint = unranked ? undefined : t.sliderReview.undoAfterHint;
  return { icon: 'undo', label: t.sliderReview.undo, hint, isIdle: !canUndo, onClick: undo };
}

/** Whether tiles show their numbers, and the way to switch that. The choice is remembered for each puzzle. */
function useNumbers(opened: OpenedPuzzle<SliderPuzzle>): [boolean, () => void] {
  const choice = useMemo(
    () => setting<boolean | null>(`numbers/${opened.id}`, null, (stored) => typeof stored === 'boolean'),
    [opened],
  );
  const alike = useLoaded(() => tilesLookAlike(opened), [opened]);
  const hasNumbers = choice.value ?? alike.value ?? alike.failed;
  return [
    hasNumbers,
    () => {
      choice.value = !hasNumbers;
    },
  ];
}
