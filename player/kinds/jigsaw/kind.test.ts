// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { createRandom } from '../../../schema/game/random.ts';
import { gridOver } from '../../../schema/kinds/jigsaw/grid.ts';
import { scatter } from '../../../schema/kinds/jigsaw/scatter.ts';
import { dropHome } from '../../../schema/kinds/jigsaw/testing/games.ts';

test.each(['hexagons', 'irregular'])(
  'a new page can apply a move of %s before it shows the table',
  async (cut) => {
    const [layout, size] = [
      { rows: 3, columns: 4, cut },
      { width: 800, height: 600 },
    ];
    const saved = scatter(gridOver(size, layout, 1), false, size, createRandom(1));
    const move = { ...dropHome(saved, 0), at: 1 };

    vi.resetModules();
    const { jigsaw } = await import('./kind.ts');
    const { rules } = await jigsaw.loadBoard(undefined, layout);
    expect(rules.apply(saved, move)).toMatchObject({ ok: true, state: { drops: 1 } });
  },
);
