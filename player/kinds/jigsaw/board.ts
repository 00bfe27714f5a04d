import { createRandom } from '../../../schema/game/random.ts';
import { gridOver } from '../../../schema/kinds/jigsaw/grid.ts';
import { jigsawRules } from '../../../schema/kinds/jigsaw/rules.ts';
import { scatter } from '../../../schema/kinds/jigsaw/scatter.ts';
import type { JigsawAction, JigsawState } from '../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Board } from '../board.ts';
import { randomSeed } from '../random-seed.ts';
import { loadPicture } from './picture.ts';
import { SoloView } from './SoloView.tsx';
import { defaultSetup, layoutFor, type Setup, SetupFields } from './setup.tsx';

/** About what the frame leaves for the table: it stands beside it in a low window, else above and below. */
function roomForTable(): { width: number; height: number } {
  return innerHeight < 480 && innerWidth >= 560
    ? { width: innerWidth - 340, height: innerHeight }
    : { width: innerWidth, height: Math.max(1, innerHeight - 230) };
}

export const jigsawBoard: Board<JigsawPuzzle, JigsawState, JigsawAction, Setup> = {
  rules: jigsawRules,
  asksNameAtEnd: false,
  defaultSetup,
  SetupFields,
  async deal(opened, { pieces, rotation }): Promise<JigsawState> {
    const picture = await loadPicture(opened);
    const grid = gridOver(picture, layoutFor(opened.puzzle, picture, pieces), opened.puzzle.seed);
    return scatter(grid, rotation, roomForTable(), createRandom(randomSeed()));
  },
  View: SoloView,
};
