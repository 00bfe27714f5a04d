import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fallFrom, graphOf, placeOf, type Size } from '../../../schema/kinds/words/graph.ts';
import { findPath } from '../../../schema/kinds/words/search.ts';
import { capitals } from '../../../schema/lists/alphabet.ts';
import { letterValue } from '../../../schema/lists/letters.ts';
import { t } from '../../ui/language/messages.ts';
import { centreOf, type Layout, turn } from './layout.ts';
import type { Play, Turn } from './play.ts';

/** From this value on a tile is tinted, so that the rich letters catch the eye. */
const RARE_VALUE = 5;

/** Buttons stay in their cells and only their faces move, so input never waits for an animation. */
export function Tiles({ play, layout }: { play: Play; layout: Layout }): VNode {
  const state = play.session.state.value;
  const isHidden = !play.session.clock.running.value && !state.ended;
  const latest = play.turn.value;
  const arrivals = useMemo(() => arrivalsOf(layout.size, latest), [layout, latest]);
  const [cursor, setCursor] = useState(0);

  // An ended game shows where its last Search Word was.
  const answer = state.ended && findPath(graphOf(state), state.letters, play.searchWord.value?.word ?? '');
  const path = isHidden ? [] : answer || play.trace.value.path;
  const match = answer ? 'word' : play.reading.value.match;

  return (
    <div class={`words-grid ${match}`}>
      <svg width={layout.width} height={layout.height} aria-hidden="true">
        <polyline points={path.map((cell) => Object.values(centreOf(layout, cell))).join(' ')} />
      </svg>
      {[...state.letters].map((letter, cell) => {
        const { x, y } = centreOf(layout, cell);
        const value = letterValue(letter, play.alphabet);
        const position = positionOf(layout, cell);
        const name = isHidden
          ? t.words.hiddenTile(position)
          : t.words.tile({ letter: capitals(letter, state.language), points: value, ...position });
        const arrival = arrivals[cell];
        return (
          <button
            key={cell}
            type="button"
            class={`words-tile${cell === path.at(-1) ? ' last' : ''}${!isHidden && value >= RARE_VALUE ? ' rare' : ''}`}
            data-cell={cell}
            style={{ left: `${x}px`, top: `${y}px` }}
            tabIndex={cell === cursor ? 0 : -1}
            aria-label={name}
            aria-pressed={path.includes(cell)}
            onFocus={() => setCursor(cell)}
          >
            <span key={latest} class={`words-face ${arrival?.by ?? ''}`} style={motionOf(layout, arrival)}>
              {!isHidden && capitals(letter, state.language)}
              {!isHidden && <small>{value}</small>}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** As the screen shows it, which is how the arrow keys move. */
function positionOf({ size, isTurned }: Layout, cell: number): { column: number; row: number } {
  const { column, row } = placeOf(cell, size);
  const { x, y } = turn({ x: column + 1, y: row + 1 }, isTurned);
  return { column: x, row: y };
}

function motionOf(
  { tile, isTurned }: Layout,
  arrival: Arrival | undefined,
): Record<string, string> | undefined {
  if (!arrival) return undefined;
  const { x, y } = turn({ x: 0, y: -arrival.rows }, isTurned);
  return {
    '--from': `${x * tile.width}px ${y * tile.height}px`,
    '--rows': String(Math.sqrt(arrival.rows)),
    '--wait': `${arrival.wait}ms`,
  };
}

/** How a tile comes into its cell. */
export interface Arrival {
  /** A tile is `turning` over when planting a word changed its letter. */
  by: 'falling' | 'turning';
  /** How far it falls. */
  rows: number;
  /** Milliseconds before it starts. */
  wait: number;
}

/** Long enough to see a word's tiles burst before others fall over them. */
const BURST_MILLISECONDS = 70;
const DEAL_MILLISECONDS = 240;

/** For each cell, how its tile arrived at the latest turn, if it moved. With no turn, the board has just been dealt. */
function arrivalsOf(size: Size, turn: Turn | undefined): (Arrival | undefined)[] {
  if (!turn?.played || turn.after.deals > turn.before.deals) {
    return Array.from({ length: size.columns * size.rows }, (_, cell) => {
      const { column, row } = placeOf(cell, size);
      const lateness = (column / size.columns + (size.rows - row) / size.rows) / 2;
      return { by: 'falling', rows: size.rows + 1, wait: Math.round(DEAL_MILLISECONDS * lateness) };
    });
  }
  const { before, after, played } = turn;
  return fallFrom(size, played.path).map((origin, cell) => {
    const rows = placeOf(cell, size).row - origin;
    const wasChanged = origin >= 0 && before.letters[cell - rows] !== after.letters[cell];
    if (wasChanged) return { by: 'turning', rows, wait: BURST_MILLISECONDS };
    return rows > 0 ? { by: 'falling', rows, wait: BURST_MILLISECONDS } : undefined;
  });
}
