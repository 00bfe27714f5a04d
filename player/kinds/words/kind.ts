import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';
import type { PlayerKind } from '../kind.ts';

export const words: PlayerKind = {
  loadBoard: async (readAsset, puzzle) =>
    (await import('./board.ts')).loadWordsBoard(readAsset, puzzle as WordsPuzzle),
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).wordsForm,
};
