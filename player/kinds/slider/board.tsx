import { parseChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { type AnyAction, type AnyState, gridOf, sliderRules } from '../../../schema/kinds/slider/rules.ts';
import { isSpeed } from '../../../schema/kinds/slider/speed/rules.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Board } from '../board.ts';
import { seedFor } from '../random-seed.ts';
import { askForDeal } from './ask-solver.ts';
import { Finished } from './Picture.tsx';
import { SetupFields } from './SetupFields.tsx';
import type { SliderSession, SpeedSession } from './setup.ts';
import { defaultSetup, type SliderSetup, termsOf } from './setup.ts';
import { nextDeal } from './speed/controls.ts';
import { SpeedView } from './speed/SpeedView.tsx';
import { timesOf } from './speed/stored.ts';
import { View } from './View.tsx';
import './slider.css';

export const sliderBoard: Board<SliderPuzzle, AnyState, AnyAction, SliderSetup> = {
  rules: sliderRules,

  defaultSetup,
  SetupFields,
  async deal(opened, setup): Promise<AnyState> {
    const { puzzle, id } = opened;
    if (setup.challenge !== undefined) {
      const challenge = parseChallenge(gridOf(puzzle), id, setup.challenge);
      if (challenge.ok) return challenge.start;
    }
    if (setup.isSpeed) return nextDeal(gridOf(puzzle));
    return askForDeal(termsOf(puzzle, setup), seedFor(opened));
  },

  unranked: (state) => (isSpeed(state) ? state : { ...state, unranked: state.unranked ?? 'retry' }),
  forfeit(state): boolean {
    if (!isSpeed(state)) return false;
    void timesOf(state).record({ seed: state.seed, moves: state.progress?.moves ?? 0 });
    return true;
  },

  Finished,
  View: ({ session, Frame }) =>
    isSpeed(session.state.peek()) ? (
      <SpeedView session={session as SpeedSession} Frame={Frame} />
    ) : (
      <View session={session as SliderSession} Frame={Frame} />
    ),
};
