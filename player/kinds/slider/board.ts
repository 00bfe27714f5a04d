import {
  gridOf,
  type SliderAction,
  type SliderState,
  sliderRules,
} from '../../../schema/kinds/slider/rules.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Board } from '../board.ts';
import { askForDeal } from './ask-solver.ts';
import { SetupFields } from './SetupFields.tsx';
import { defaultSetup, type SliderSetup, termsOf } from './setup.ts';
import { View } from './View.tsx';
import './slider.css';

export const sliderBoard: Board<SliderPuzzle, SliderState, SliderAction, SliderSetup> = {
  rules: sliderRules,
  asksNameAtEnd: false,
  defaultSetup,
  SetupFields,
  async deal({ puzzle, id }, setup): Promise<SliderState> {
    if (setup.challenge !== undefined) {
      const { parseChallenge } = await import('../../../schema/kinds/slider/challenge.ts');
      const challenge = parseChallenge(gridOf(puzzle), id, setup.challenge);
      if (challenge.ok) return challenge.start;
    }
    return askForDeal(termsOf(puzzle, setup));
  },
  preload: () => import('./Review.tsx'),
  View,
};
