import type { PlayerKind } from '../kind.ts';

export const slider: PlayerKind = {
  loadBoard: async () => (await import('./board.ts')).sliderBoard,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).sliderForm,
};
