import type { Move, Outcome, Rules } from '../../game/rules.ts';
import type { Checklist } from '../../game/score.ts';
import {
  type CrosswordGame,
  type CrosswordState,
  validateCrosswordGame,
} from '../../generated/crossword-game.js';
import type { CrosswordPuzzle } from '../../puz/puzzle.ts';
import { gridOf, LONGEST_SQUARE } from './grid.ts';

export type { CrosswordState };

/** Writing no text empties the square. */
export type CrosswordAction =
  { type: 'write'; square: number; text: string } | { type: 'check' | 'reveal'; squares: number[] };

export const crosswordRules: Rules<CrosswordPuzzle, CrosswordState, CrosswordAction> = {
  version: 1,
  leaderboardSize: 10,
  isGame: (value): value is CrosswordGame => validateCrosswordGame(value),
  checkStart(puzzle, start): string | undefined {
    const isSame = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(value) === JSON.stringify(start[key as keyof CrosswordState]);
    return Object.entries(deal(puzzle)).every(isSame)
      ? undefined
      : "it does not start with this puzzle's empty grid";
  },
  apply,
  status: (state) => (isSolved(state) ? 'won' : 'playing'),
  division: () => 'Without help',
  score: (state) =>
    isSolved(state) && !state.isHelped
      ? { unit: 'time', value: state.at, milliseconds: state.at }
      : undefined,
  checklist,
};

export function deal(puzzle: CrosswordPuzzle): CrosswordState {
  const { squares, words } = gridOf(puzzle);
  return {
    solution: squares.map(({ text }) => text),
    words: words.map((word) => ({ spelling: word.spelling, squares: word.squares })),
    written: squares.map(() => ''),
    wrong: [],
    revealed: [],
    isHelped: false,
    at: 0,
  };
}

/** As in other programs, the first letter is enough for a square that holds several. */
export function isRight({ solution, written }: CrosswordState, square: number): boolean {
  const text = solution[square] ?? '';
  return written[square] === text || written[square] === text[0];
}

function isSolved(state: CrosswordState): boolean {
  return state.solution.every((_, square) => isRight(state, square));
}

function apply(state: CrosswordState, move: Move<CrosswordAction>): Outcome<CrosswordState> {
  if (isSolved(state)) return { ok: false, reason: 'the crossword is solved' };
  const squares = move.type === 'write' ? [move.square] : move.squares;
  if (squares.some((square) => state.solution[square] === undefined))
    return { ok: false, reason: 'there is no such square' };
  const { at } = move;
  const without = (gone: ReadonlySet<number>): number[] => state.wrong.filter((square) => !gone.has(square));

  if (move.type === 'write') {
    if (state.revealed.includes(move.square)) return { ok: false, reason: 'that square is revealed' };
    if (move.text.length > LONGEST_SQUARE) return { ok: false, reason: 'that is too long for a square' };
    const written = state.written.with(move.square, move.text);
    return { ok: true, state: { ...state, written, wrong: without(new Set(squares)), at } };
  }
  const open = new Set(squares.filter((square) => !isRight(state, square)));
  if (move.type === 'check') {
    const wrong = [...without(open), ...[...open].filter((square) => state.written[square])];
    return { ok: true, state: { ...state, wrong, isHelped: true, at } };
  }
  const written = state.written.map((text, square) =>
    open.has(square) ? (state.solution[square] as string) : text,
  );
  const revealed = [...state.revealed, ...open];
  return { ok: true, state: { ...state, written, revealed, wrong: without(open), isHelped: true, at } };
}

/** A word counts as found once it is right, unless half of it or more was revealed. */
function checklist(state: CrosswordState): Checklist {
  const list: Checklist = { found: [], missed: [] };
  const revealed = new Set(state.revealed);
  for (const { spelling, squares } of state.words) {
    const isOwn = 2 * squares.filter((square) => revealed.has(square)).length < squares.length;
    list[isOwn && squares.every((square) => isRight(state, square)) ? 'found' : 'missed'].push(spelling);
  }
  return list;
}
