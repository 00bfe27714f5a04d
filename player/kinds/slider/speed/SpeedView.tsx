import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { showHundredths, t } from '../../../ui/language/messages.ts';
import type { Frame } from '../../board.ts';
import { Stat } from '../../Stat.tsx';
import type { SpeedSession } from '../setup.ts';
import { createControls } from './controls.ts';
import { timesOf } from './stored.ts';
import { Tiles } from './Tiles.tsx';
import { formatRate, TimesPanel } from './TimesPanel.tsx';
import { tilesPerSecond, timeOf } from './times.ts';
import './speed.css';
import { Confirm, Dialog } from '../../../ui/Dialog.tsx';
import { Toggle } from '../../../ui/fields.tsx';
import {
  type GridTimes,
  keysMoveBlank,
  slidesOnHover,
  TILE_STYLES,
  type TileStyle,
  tileStyle,
} from './stored.ts';

/** Any earlier in a solve, a rate of moves says nothing. */
const RATE_DELAY_MS = 500;

/** A solve has no ending card: the solved board stays, with its figures, until the next deal. */
export function SpeedView({ session, Frame }: { session: SpeedSession; Frame: Frame }): VNode {
  const state = session.state.value;
  const gridTimes = timesOf(state);
  const controls = useMemo(() => createControls(session, gridTimes), [session, gridTimes]);
  useEffect(() => void gridTimes.refresh(), [gridTimes]);
  const [hasOptions, setHasOptions] = useState(false);
  const times = gridTimes.times.value;
  const isWon = session.status.value === 'won';
  const isBest = isWon && times.latest[0]?.seed === state.seed && times.beaten.includes('single');

  return (
    <Frame
      session={session}
      status={<Status session={session} isBest={isBest} />}
      tools={[
        {
          icon: 'shuffle',
          label: t.speed.nextDeal,
          hint: t.speed.nextDealKey,
          isPrimary: isWon,
          onClick: controls.dealNext,
        },
        { icon: 'settings', label: t.speed.options, onClick: () => setHasOptions(true) },
      ]}
      panel={<TimesPanel times={times} />}
    >
      <Tiles
        opened={session.opened}
        state={state}
        controls={controls}
        isCovered={state.progress !== undefined && !isWon && !session.clock.running.value}
      />
      {hasOptions && <Options gridTimes={gridTimes} onClose={() => setHasOptions(false)} />}
    </Frame>
  );
}

/** Drawn anew in every frame of a solve. */
function Status({ session, isBest }: { session: SpeedSession; isBest: boolean }): VNode {
  const { clock } = session;
  const { progress } = session.state.value;
  const isTiming = progress !== undefined && clock.running.value;
  const [, setFrame] = useState(0);
  useEffect(() => {
    if (!isTiming) return undefined;
    let request = requestAnimationFrame(function tick(now: number): void {
      setFrame(now);
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isTiming]);

  const { moves = 0, milliseconds = 0, startedAt } = progress ?? {};
  const isOpen = startedAt !== undefined && session.status.value === 'playing';
  const time = timeOf({ milliseconds: isOpen ? clock.elapsed() - startedAt : milliseconds });
  return (
    <>
      <Stat label={isBest ? t.speed.newBest : t.shell.time} value={showHundredths(time)} />
      <Stat label={t.slider.moves} value={moves} />
      <Stat
        label={t.speed.rate}
        value={formatRate(isOpen && time < RATE_DELAY_MS ? undefined : tilesPerSecond(moves, time))}
      />
    </>
  );
}

export function Options({ gridTimes, onClose }: { gridTimes: GridTimes; onClose(): void }): VNode {
  const styleNames: Record<TileStyle, string> = {
    fringe: t.speed.byFringe,
    rows: t.speed.byRow,
    picture: t.speed.picture,
  };
  const [isClearing, setClearing] = useState(false);
  return (
    <>
      <Dialog title={t.speed.optionsTitle} onClose={onClose}>
        <div class="stack">
          <fieldset class="choices">
            <legend>{t.speed.colours}</legend>
            {TILE_STYLES.map((style) => (
              <label key={style}>
                <input
                  type="radio"
                  name="tiles"
                  checked={style === tileStyle.value}
                  onChange={() => (tileStyle.value = style)}
                />
                {styleNames[style]}
              </label>
            ))}
          </fieldset>
          <div class="stack speed-options">
            <Toggle state={slidesOnHover} label={t.speed.hover} note={t.speed.hoverNote} />
            <Toggle state={keysMoveBlank} label={t.speed.keys} note={t.speed.keysNote} />
          </div>
          <button
            type="button"
            class="button danger"
            disabled={gridTimes.times.value.latest.length === 0}
            onClick={() => setClearing(true)}
          >
            {t.speed.clear}
          </button>
        </div>
      </Dialog>
      {isClearing && (
        <Confirm
          title={t.speed.askClear}
          action={t.speed.clearTimes}
          onConfirm={gridTimes.clear}
          onClose={() => setClearing(false)}
        >
          {t.speed.clearNote}
        </Confirm>
      )}
    </>
  );
}
