import { deal } from '../rules.ts';

/**
 * ```
 * A C O R N
 * · · A · E
 * · · K · S
 * · · · · T
 * ```
 */
export const OAK = {
  kind: 'crossword',
  version: 3,
  name: 'oak',
  entries: [
    { word: 'acorn', clue: 'A seed in a cup', row: 1, column: 1, direction: 'across' },
    { word: 'oak', clue: 'A tall tree', row: 1, column: 3, direction: 'down' },
    { word: 'nest', clue: 'A home of twigs', row: 1, column: 5, direction: 'down' },
  ],
};

export const contract = {
  puzzle: OAK,
  deal: () => deal(OAK),
  randomAction(_, { solution }, random) {
    const square = random.below(solution.length);
    const type = ['check', 'reveal'][random.below(12)];
    return type
      ? { type, squares: [square] }
      : { type: 'write', square, text: ['', 'x', solution[square]][random.below(3)] };
  },
  refusedAction: () => ({ type: 'write', square: 99, text: 'a' }),
};
