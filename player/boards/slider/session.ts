import type { SliderPuzzle } from '../../../schema/puzzle.ts';
import type { SliderAction, SliderState } from '../../rules/slider/rules.ts';
import type { Session } from '../board.ts';

export type SliderSession = Session<SliderPuzzle, SliderState, SliderAction>;
