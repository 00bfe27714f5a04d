import type { ComponentType } from 'preact';
import type { ReadAsset } from '../../schema/game/rules.ts';
import type { Kind, PuzzleOf } from '../../schema/puz/puzzle.ts';
import type { Board } from './board.ts';

interface BoardEntry<K extends Kind> {
  board(readAsset: ReadAsset): Promise<Board<PuzzleOf<K>>>;
  help(): Promise<{ Help: ComponentType }>;
}

const registry: { [K in Kind]: BoardEntry<K> } = {
  slider: {
    board: async () => (await import('./slider/board.ts')).sliderBoard,
    help: () => import('./slider/Help.tsx'),
  },
  jigsaw: {
    board: async () => (await import('./jigsaw/board.ts')).jigsawBoard,
    help: () => import('./jigsaw/Help.tsx'),
  },
  words: {
    board: async (readAsset) => (await import('./words/board.ts')).loadWordsBoard(readAsset),
    help: () => import('./words/Help.tsx'),
  },
};

export function loadBoard(kind: Kind, readAsset: ReadAsset): Promise<Board> {
  return registry[kind].board(readAsset);
}

export async function loadHelp(kind: Kind): Promise<ComponentType> {
  return (await registry[kind].help()).Help;
}
