import { UsageError } from '../../../errors.ts';
import type { SliderOptions } from '../../../generated/options.js';
import { dedicationOf } from '../../../make/maker.ts';
import keys from '../keys.schema.json' with { type: 'json' };
import schema from '../options.schema.json' with { type: 'json' };

export const DEFAULT_GRID: number = schema.properties.grid.default;

const { number, size } = keys.else.properties;
export const CLASSIC_LIMITS = {
  grid: { minimum: Math.sqrt(Math.min(...number.enum)), maximum: Math.sqrt(Math.max(...number.enum)) },
  size,
};

/** A board 600 CSS pixels wide at two device pixels each, or a phone's full width at three. */
const SHARP_BOARD_PIXELS = 1200;

export function isExtended(options: SliderOptions): boolean {
  const { extended, language, mystery, level } = options;
  return Boolean(extended || language || mystery || level) || Object.keys(dedicationOf(options)).length > 0;
}

export function checkClassicLimits(options: SliderOptions): void {
  if (isExtended(options)) return;
  for (const key of ['grid', 'size'] as const) {
    const [value, classic, extended] = [options[key], CLASSIC_LIMITS[key], schema.properties[key]];
    if (value === undefined || (value >= classic.minimum && value <= classic.maximum)) continue;
    throw new UsageError(
      'badOption',
      `--${key} must be from ${classic.minimum} to ${classic.maximum} in a classic puzzle, not ${value}. With --extended it may be from ${extended.minimum} to ${extended.maximum}.`,
    );
  }
}

/** The tile size when none is asked for. `available` is the side of the square that the picture can fill. */
export function defaultSize(extended: boolean, grid: number, available: number): number {
  const classicSize = CLASSIC_LIMITS.size.maximum;
  if (!extended) return classicSize;
  // Enlarging adds bytes and no detail, so a small picture keeps its own size, down to a classic board's.
  const board = Math.max(Math.min(available, SHARP_BOARD_PIXELS), classicSize * DEFAULT_GRID);
  return Math.min(Math.floor(board / grid), schema.properties.size.maximum);
}
