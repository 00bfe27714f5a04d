import { type SliderAction, type SliderState, sliderRules } from '../../../schema/kinds/slider/rules.ts';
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
  deal: async ({ puzzle }, setup) => setup.challenge ?? askForDeal(termsOf(puzzle, setup)),
  View,
};
