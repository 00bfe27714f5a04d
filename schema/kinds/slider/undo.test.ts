import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, replay } from '../../game/replay.ts';
import { checkedRules as rules } from './checks.ts';
import { directionOf, gapOf } from './position.ts';
import { cellToUndo } from './rules.ts';
import { dealOf, movesAlong, puzzleOf } from './testing/games.ts';

const puzzle = puzzleOf(3);
const ranked = dealOf(puzzle, { level: 'expert' });

test('any mix of slides and undos behaves as a stack of boards', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(3), { freq: 3 }), { maxLength: 25 }), (picks) => {
      const game = { start: { ...ranked, unranked: 'retry' }, moves: [] };
      const stack = [game.start];
      for (const pick of picks) {
        const state = stack.at(-1);
        if (pick !== null) {
          const cells = [...state.tiles.keys()].filter((cell) => directionOf(state, cell));
          game.moves.push({ type: 'slide', cell: cells[pick % cells.length], at: 0 });
          stack.push(replay(rules, game).state);
        } else if (stack.length > 1) {
          game.moves.push({ type: 'undo', cell: cellToUndo(game), at: 0 });
          stack.pop();
          expect(replay(rules, game).state).toEqual(stack.at(-1));
        } else expect(cellToUndo(game)).toBeUndefined();
      }
    }),
  );
});

test('a ranked game has no undo', async () => {
  const [first] = movesAlong(ranked, ranked.solution);
  const game = { start: ranked, moves: [first, { type: 'undo', cell: gapOf(ranked), at: first.at }] };
  expect((await judge(rules, puzzle, game)).reason).toContain('unranked');
});

test('undo goes back past a hint but not past a reset, and never wins', () => {
  const [first] = movesAlong(ranked, ranked.solution, 0);
  expect(cellToUndo({ start: ranked, moves: [first, { type: 'hint', at: 0 }] })).toBe(gapOf(ranked));
  const game = { start: ranked, moves: [first, { type: 'reset', at: 0 }] };
  expect(cellToUndo(game)).toBeUndefined();
  game.moves.push({ type: 'slide', cell: 7, at: 0 });
  game.moves.push({ type: 'undo', cell: cellToUndo(game), at: 0 });
  expect(replay(rules, game).state).toMatchObject({ tiles: [0, 1, 2, 3, 4, 5, 6, 7, 8], status: 'playing' });
});
