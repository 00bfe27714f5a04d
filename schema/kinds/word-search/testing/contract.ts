import { deal, openWords, placeOf } from '../rules.ts';

export const contract = {
  puzzle: {
    kind: 'word-search',
    version: 3,
    name: 'space',
    level: 'medium',
    entries: [{ word: 'Moon', clue: 'It circles the Earth' }, { word: 'Mars' }, { word: 'sun' }],
    letters: ['moon', 'axuq', 'rsbc', 'sdfg'].map((row) => ({ row })),
  },
  deal: () => deal(contract.puzzle),
  randomAction(_rules, state, random) {
    if (random.below(3) === 0) return { type: 'hint' };
    const open = openWords(state);
    const cells = placeOf(state, open[random.below(open.length)]);
    return { type: 'find', from: cells[0], to: cells.at(-1) };
  },
  refusedAction: () => ({ type: 'find', from: 0, to: 6 }),
};
