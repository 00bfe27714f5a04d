import { UsageError } from '../../../schema/errors.ts';
import { dedicationOf } from '../dedication.ts';
import type { Dedication, KindOptions } from '../maker.ts';

export const DEFAULT_GRID = 4;
const CLASSIC = { grid: [2, 4], size: [50, 110] } as const;
const EXTENDED = { grid: [2, 10], size: [16, 512] } as const;

/** A board 600 CSS pixels wide at two device pixels each, or a phone's full width at three. */
const SHARP_BOARD_PIXELS = 1200;

type Options = Dedication & KindOptions;

export function isExtended(options: Options): boolean {
  return options.extended === true || Object.keys(dedicationOf(options)).length > 0;
}

export function checkLayout(options: Options): void {
  const extended = isExtended(options);
  for (const key of ['grid', 'size'] as const) {
    const value = options[key];
    const [least, most] = (extended ? EXTENDED : CLASSIC)[key];
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    const range = `--${key} must be from ${least} to ${most}`;
    throw new UsageError(
      extended
        ? `${range}, not ${value}.`
        : `${range} in a classic puzzle, not ${value}. With --extended it may be from ${EXTENDED[key].join(' to ')}.`,
    );
  }
}

/** The tile size when none is asked for. `available` is the side of the square that the picture can fill. */
export function defaultSize(extended: boolean, grid: number, available: number): number {
  const classicSize = CLASSIC.size[1];
  if (!extended) return classicSize;
  // Enlarging adds bytes and no detail, so a small picture keeps its own size, down to a classic board's.
  const board = Math.max(Math.min(available, SHARP_BOARD_PIXELS), classicSize * DEFAULT_GRID);
  return Math.min(Math.floor(board / grid), EXTENDED.size[1]);
}
