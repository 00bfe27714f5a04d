import type { SliderOptions } from '../../../generated/options.js';
import type { Editing } from '../../../make/maker.ts';
import { CLASSIC_LIMITS } from './layout.ts';

export const editing: Editing<'slider'> = {
  sourceOptions: ['grid', 'size', 'crop', 'extended'],
  shown({ puzzle: { number, size, version }, asked }): SliderOptions {
    const isClassic = version === undefined;
    // A size that nobody asked for follows the grid.
    const wasAsked = asked ? 'size' in asked : !(isClassic && size === CLASSIC_LIMITS.size.maximum);
    return {
      grid: Math.sqrt(number),
      size: wasAsked ? size : undefined,
      extended: isClassic ? undefined : true,
    };
  },
};
