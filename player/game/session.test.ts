// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openGame, watchGames } from './session.ts';

vi.mock('../backend/connect.ts', () => ({ backend: { launch: {} } }));

/** Three steps win. */
const counting = {
  opened: { id: 'counting', address: 'counting', puzzle: {} },
  board: {
    rules: {
      version: 1,
      apply: ({ steps }) => ({ ok: true, state: { steps: steps + 1 } }),
      status: ({ steps }) => (steps < 3 ? 'playing' : 'won'),
      division: () => 'All',
      score: () => ({ unit: 'time', value: 0, milliseconds: 0 }),
    },
    defaultSetup: () => null,
    deal: async () => ({ steps: 0 }),
  },
};

const sit = async (seat) => (await openGame(counting, seat)).session.peek();

test('a watcher hears at once of a game that is left after new moves, and of its ending', async () => {
  const heard = [];
  onTestFinished(watchGames(({ player, state }) => heard.push([player, state.steps])));
  const session = await sit({ player: 'Ana' });
  session.runWhileShown()();
  expect(heard).toEqual([]);

  const leave = session.runWhileShown();
  session.play({});
  leave();
  session.runWhileShown()();
  expect(heard).toEqual([['Ana', 1]]);

  onTestFinished(session.runWhileShown());
  session.play({});
  session.play({});
  expect(heard).toEqual([
    ['Ana', 1],
    ['Ana', 3],
  ]);
  expect(session.ranking.value.step).toBe('none');
});

test('each seat has saves of its own, and one without a name for them stores nothing', async () => {
  for (const seat of [{ saves: 'class/ana' }, {}]) (await sit(seat)).play({});
  const stepsAt = async (seat) => (await sit(seat)).state.value.steps;
  expect([
    await stepsAt({ saves: 'class/ana' }),
    await stepsAt({ saves: 'class/ben' }),
    await stepsAt({}),
  ]).toEqual([1, 0, 0]);
});
