import type { PlayerKind } from '../kind.ts';

export const words: PlayerKind = {
  loadBoard: async (readAsset) => (await import('./board.ts')).loadWordsBoard(readAsset),
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).wordsForm,
};
