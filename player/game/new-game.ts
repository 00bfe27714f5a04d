import type { Signal } from '@preact/signals';
import type { OpenedPuzzle } from '../backend/backend.ts';
import type { Board } from '../kinds/board.ts';
import { setting } from '../storage/settings.ts';

/** The stored games that the dialog offers in place of a new one, each by its time played. */
export interface Offers {
  /** The game that starting would replace. */
  resumable?: number;
  /** The game that was last replaced. */
  restorable?: number;
}

/** A new game that the player may start. */
export interface NewGame extends Offers {
  setup: unknown;
  deal(setup: unknown): Promise<unknown>;
}

const lastSetups: Signal<Record<string, unknown>> = setting(
  'setups',
  {},
  (stored) => stored instanceof Object,
);

/** Starts dealing the default game at once, so that it is ready by the time the player is. */
export function prepareNewGame(opened: OpenedPuzzle, board: Board, query: URLSearchParams): NewGame {
  const { puzzle } = opened;
  const remembered = lastSetups.peek()[puzzle.kind];
  const setup = board.defaultSetup({ puzzle, remembered, isCasual: false, query });
  const early = board.deal(opened, setup).catch(() => undefined);
  return {
    setup,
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
