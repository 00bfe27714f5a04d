import type { Signal } from '@preact/signals';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import type { Board } from '../../kinds/board.ts';
import { setting } from '../../storage/settings.ts';

/** A new game that the player may start. */
export interface NewGame {
  setup: unknown;
  /** The time played in a game that starting would replace. */
  resumable?: number;
  deal(setup: unknown): Promise<unknown>;
}

const lastSetups: Signal<Record<string, unknown>> = setting(
  'setups',
  {},
  (stored) => stored instanceof Object,
);

/** Starts dealing the default game at once, so that it is ready by the time the player is. */
export function prepareNewGame(
  opened: OpenedPuzzle,
  board: Board,
  query: URLSearchParams,
  resumable?: number,
): NewGame {
  const { puzzle } = opened;
  const remembered = lastSetups.peek()[puzzle.kind];
  const setup = board.defaultSetup({ puzzle, remembered, gift: backend.launch.gift, query });
  const early = board.deal(opened, setup).catch(() => undefined);
  return {
    setup,
    resumable,
    async deal(chosen): Promise<unknown> {
      const isDefault = JSON.stringify(chosen) === JSON.stringify(setup);
      // An early deal that failed is tried again here, where the failure can be shown.
      const start = (isDefault && (await early)) || (await board.deal(opened, chosen));
      // A link's setup is someone else's choice.
      if (String(query) === '') lastSetups.value = { ...lastSetups.peek(), [puzzle.kind]: chosen };
      return start;
    },
  };
}
