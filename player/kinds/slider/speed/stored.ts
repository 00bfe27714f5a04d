// What this browser remembers of Speed: the player's times and options.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Position, sideOf } from '../../../../schema/kinds/slider/position.ts';
import { setting } from '../../../storage/settings.ts';
import { openStore } from '../../../storage/store.ts';
import { type Attempt, isTimes, NO_TIMES, type Times, withAttempt } from './times.ts';

export const TILE_STYLES = ['fringe', 'rows', 'picture'] as const;
export type TileStyle = (typeof TILE_STYLES)[number];

export const tileStyle: Signal<TileStyle> = setting<TileStyle>('speed/tiles', 'fringe', (stored) =>
  TILE_STYLES.includes(stored as TileStyle),
);
export const slidesOnHover: Signal<boolean> = setting('speed/hover', false);
export const keysMoveBlank: Signal<boolean> = setting('speed/keys move blank', false);

export interface GridTimes {
  readonly times: ReadonlySignal<Times>;
  /** Takes up whatever another tab has recorded. */
  refresh(): Promise<void>;
  record(attempt: Attempt): Promise<void>;
  clear(): Promise<void>;
}

const store = openStore('speed times', isTimes);
/** The view is mounted anew for each deal, and must not start out empty. */
const opened = new Map<string, GridTimes>();

/** Puzzles share their times when they have the same grid and the blank belongs in the same cell. */
export function timesOf(position: Position): GridTimes {
  const key = `${sideOf(position)}/${position.blank}`;
  const gridTimes = opened.get(key) ?? openTimes(key);
  opened.set(key, gridTimes);
  return gridTimes;
}

function openTimes(key: string): GridTimes {
  const times = signal(NO_TIMES);
  async function show(stored: Promise<Times | undefined>): Promise<void> {
    times.value = (await stored) ?? NO_TIMES;
  }
  return {
    times,
    refresh: () => show(store.read(key)),
    record: (attempt) => show(store.change(key, (stored = NO_TIMES) => withAttempt(stored, attempt))),
    clear: () => show(store.change(key, () => undefined)),
  };
}
