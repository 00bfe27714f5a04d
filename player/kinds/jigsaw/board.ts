import { h } from 'preact';
import { loadCutter } from '../../../schema/kinds/jigsaw/cut.ts';
import { jigsawRules } from '../../../schema/kinds/jigsaw/rules.ts';
import type { JigsawAction, JigsawState } from '../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { t } from '../../ui/language/messages.ts';
import type { Board } from '../board.ts';
import { SoloView } from './SoloView.tsx';
import { deal, defaultSetup, type Setup, SetupFields } from './setup.tsx';

const board: Board<JigsawPuzzle, JigsawState, JigsawAction, Setup> = {
  rules: jigsawRules,
  asksNameAtEnd: false,
  defaultSetup,
  SetupFields,
  deal,
  Finished: ({ opened }) => h('img', { src: opened.imageUrl(opened.puzzle.image), alt: t.jigsaw.finished }),
  View: SoloView,
};

/** The shell may apply a move before it shows the board, so the puzzle's cut comes first. */
export async function loadJigsawBoard(puzzle: JigsawPuzzle): Promise<typeof board> {
  await loadCutter(puzzle);
  return board;
}
