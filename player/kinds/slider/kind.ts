import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { PlayerKind } from '../kind.ts';
import { translateName } from './names.ts';

export const slider: PlayerKind = {
  translateName,
  loadBoard: async () => (await import('./board.tsx')).sliderBoard,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadDivisions: async (puzzle: SliderPuzzle) =>
    (await import('../../../schema/kinds/slider/rules.ts')).divisionsOf(puzzle),
  loadForm: async () => (await import('./make/form.tsx')).sliderForm,
};
