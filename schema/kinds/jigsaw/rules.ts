import type { Outcome, Rules } from '../../game/rules.ts';
import { validateJigsawGame } from '../../generated/jigsaw-game.js';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { afterDrop } from './drop.ts';
import { countOf, UNIT } from './grid.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';
import { checkScatter } from './scatter.ts';
import { groupOf, isComplete, isLoose, type JigsawAction, type JigsawState } from './state.ts';
import { afterTidy } from './tidy.ts';

export const jigsawRules: Rules<JigsawPuzzle, JigsawState, JigsawAction> = {
  version: 1,
  leaderboardSize: 10,
  isGame: validateJigsawGame,

  async checkStart(puzzle, start): Promise<string | undefined> {
    return checkCut(puzzle, start) ?? checkScatter(start);
  },

  apply(state, move): Outcome<JigsawState> {
    const reason = refusalOf(state, move);
    if (reason) return { ok: false, reason };
    const next = move.type === 'drop' ? afterDrop(state, move) : afterTidy(state, move);
    return { ok: true, state: { ...next, at: move.at } };
  },

  status: (state) => (isComplete(state) ? 'won' : 'playing'),
  division: ({ grid, rotation }) => `${countOf(grid)} pieces${rotation ? ', with rotation' : ''}`,
  score: (state) =>
    isComplete(state) ? { unit: 'time', value: state.at, milliseconds: state.at } : undefined,
  progress: ({ joins, grid }) => joins / (countOf(grid) - 1),
};

/** Any count will do: the player may choose one, and each has its own leaderboard. */
export function checkCut(puzzle: JigsawPuzzle, { grid }: JigsawState): string | undefined {
  if (
    grid.cut !== puzzle.cut ||
    grid.seed !== puzzle.seed ||
    Math.min(grid.cellWidth, grid.cellHeight) !== UNIT
  )
    return 'it is not a cut of this puzzle';
  const count = countOf(grid);
  return count < MIN_PIECES || count > MAX_PIECES
    ? `a jigsaw has ${MIN_PIECES} to ${MAX_PIECES} pieces`
    : undefined;
}

function refusalOf(state: JigsawState, action: JigsawAction): string | undefined {
  const { pieces } = action;
  if (isComplete(state)) return 'the jigsaw is finished';
  if (pieces.length === 0 || pieces.some((piece) => state.groupOf[piece] === undefined)) {
    return 'there is no such piece';
  }
  if (action.type === 'drop') {
    return action.turn === 0 || state.rotation ? undefined : 'pieces do not turn in this game';
  }
  if (action.spots.length !== pieces.length) return 'each piece needs one spot';
  return pieces.every((piece) => isLoose(groupOf(state, piece))) ? undefined : 'only loose pieces are tidied';
}
