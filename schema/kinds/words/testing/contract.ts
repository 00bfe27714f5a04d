import { graphOf } from '../graph.ts';
import { findPath } from '../search.ts';

export const contract = {
  puzzle: {
    kind: 'words',
    version: 1,
    name: 'space',
    columns: 11,
    rows: 7,
    words: ['comet', 'orbit', 'jupiter'],
  },
  deal: (rules, seed) => rules.deal(contract.puzzle, seed),
  randomAction(rules, state, random) {
    if (random.below(4) === 0) return { type: 'deal' };
    const { word } = rules.lexiconOf(state).bestWord(state);
    return { type: 'word', path: findPath(graphOf(state), state.letters, word) };
  },
  refusedAction: () => ({ type: 'word', path: [0, 1, 0] }),
};
