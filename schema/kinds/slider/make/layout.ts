import type { SliderOptions } from '../../../generated/options.js';
import { dedicationOf, type Existing } from '../../../make/maker.ts';
import keys from '../keys.schema.json' with { type: 'json' };
import schema from '../options.schema.json' with { type: 'json' };

export const DEFAULT_GRID: number = schema.properties.grid.default;

const { number, size } = keys.else.properties;
const CLASSIC_LIMITS = {
  grid: { minimum: Math.sqrt(Math.min(...number.enum)), maximum: Math.sqrt(Math.max(...number.enum)) },
  size,
};

/** A board 600 CSS pixels wide at two device pixels each, or a phone's full width at three. */
export const SHARP_BOARD_PIXELS = 1200;

/** A puzzle is classic unless it asks for something that the original game cannot read. */
export function isExtended(options: SliderOptions): boolean {
  const { extended, language, mystery, level } = options;
  const isBeyondClassic = (key: 'grid' | 'size'): boolean => {
    const { minimum, maximum } = CLASSIC_LIMITS[key];
    return (options[key] ?? minimum) < minimum || (options[key] ?? maximum) > maximum;
  };
  return (
    Boolean(extended || language || mystery || level) ||
    Object.keys(dedicationOf(options)).length > 0 ||
    isBeyondClassic('grid') ||
    isBeyondClassic('size')
  );
}

/** The tile size when none is asked for. `available` is the side of the square that the picture can fill. */
export function defaultSize(extended: boolean, grid: number, available: number): number {
  const classicSize = CLASSIC_LIMITS.size.maximum;
  if (!extended) return classicSize;
  // Enlarging adds bytes and no detail, so a small picture keeps its own size, down to a classic board's.
  const board = Math.max(Math.min(available, SHARP_BOARD_PIXELS), classicSize * DEFAULT_GRID);
  return Math.min(Math.floor(board / grid), schema.properties.size.maximum);
}

/** The options that a puzzle shows without a key of their name. */
export function shown({ puzzle: { number, size, version }, asked }: Existing<'slider'>): SliderOptions {
  const isClassic = version === undefined;
  // A size that nobody asked for follows the grid.
  const wasAsked = asked ? 'size' in asked : !(isClassic && size === CLASSIC_LIMITS.size.maximum);
  return {
    grid: Math.sqrt(number),
    size: wasAsked ? size : undefined,
    extended: isClassic ? undefined : true,
  };
}
