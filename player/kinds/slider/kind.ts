import { formatDuration } from '../../../schema/game/score.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import { showHundredths, t } from '../../ui/language/messages.ts';
import type { PlayerKind } from '../kind.ts';
import { translateName } from './names.ts';

export const slider: PlayerKind = {
  translateName,
  units: {
    moves: ({ value, milliseconds }) =>
      t.shell.movesAndTime({ moves: value, time: formatDuration(milliseconds) }),
    speed: ({ value, milliseconds }) =>
      t.shell.timeAndMoves({ moves: value, time: showHundredths(milliseconds) }),
  },
  loadBoard: async () => (await import('./board.tsx')).sliderBoard,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadDivisions: async (puzzle: SliderPuzzle) =>
    (await import('../../../schema/kinds/slider/rules.ts')).divisionsOf(puzzle),
  loadForm: async () => (await import('./make/form.tsx')).sliderForm,
};
