import type { SliderAction, SliderState } from '../../../schema/kinds/slider/rules.ts';
import type { SpeedAction, SpeedState } from '../../../schema/kinds/slider/speed/rules.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Session } from '../board.ts';

export type SliderSession = Session<SliderPuzzle, SliderState, SliderAction>;
export type SpeedSession = Session<SliderPuzzle, SpeedState, SpeedAction>;
