import { createRandom } from '../../../schema/game/random.ts';
import { deal } from '../../../schema/kinds/slider/deal.ts';
import type { Position } from '../../../schema/kinds/slider/position.ts';
import { HINT_BUDGET, solve } from '../../../schema/kinds/slider/solver/solve.ts';
import type { Terms } from '../../../schema/kinds/slider/start.ts';

export type Question = { terms: Terms; seed: number } | { position: Position };

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(
    'terms' in data ? deal(data.terms, createRandom(data.seed)) : solve(data.position, HINT_BUDGET),
  );
});
