import { createRandom } from '../../rules/random.ts';
import { deal } from '../../rules/slider/deal.ts';
import type { Position } from '../../rules/slider/position.ts';
import { HINT_BUDGET, solve } from '../../rules/slider/solver/solve.ts';
import type { Terms } from '../../rules/slider/start.ts';

export type Question = { terms: Terms; seed: number } | { position: Position };

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(
    'terms' in data ? deal(data.terms, createRandom(data.seed)) : solve(data.position, HINT_BUDGET),
  );
});
