import type { JigsawPuzzle } from '../../../schema/puzzle.ts';
import { gridOver } from '../../rules/jigsaw/grid.ts';
import { jigsawRules } from '../../rules/jigsaw/rules.ts';
import { scatter } from '../../rules/jigsaw/scatter.ts';
import type { JigsawAction, JigsawState } from '../../rules/jigsaw/state.ts';
import { createRandom } from '../../rules/random.ts';
import type { Board } from '../board.ts';
import { loadPicture } from './picture.ts';
import { SoloView } from './SoloView.tsx';
import { defaultSetup, layoutFor, type Setup, SetupFields } from './setup.tsx';

/** About how much of the window's height the frame around the table takes. */
const FRAME_HEIGHT = 230;

export const jigsawBoard: Board<JigsawPuzzle, JigsawState, JigsawAction, Setup> = {
  rules: jigsawRules,
  asksNameAtEnd: false,
  defaultSetup,
  SetupFields,
  async deal(opened, { pieces, rotation }): Promise<JigsawState> {
    const picture = await loadPicture(opened);
    const grid = gridOver(picture, layoutFor(opened.puzzle, picture, pieces), opened.puzzle.seed);
    const window = { width: innerWidth, height: Math.max(1, innerHeight - FRAME_HEIGHT) };
    return scatter(grid, rotation, window, createRandom(Math.random() * 2 ** 32));
  },
  View: SoloView,
};
