import { type ReadonlySignal, signal } from '@preact/signals';
import { type Plan, planAfter } from '../../../schema/kinds/slider/plan.ts';
import { cellsAlong } from '../../../schema/kinds/slider/position.ts';
import { levelOf } from '../../../schema/kinds/slider/rules.ts';
import { counted } from '../../../schema/text/wording.ts';
import { report } from '../../errors/report.ts';
import { announce } from '../../ui/announce.ts';
import { askForRoute } from './ask-solver.ts';
import { describeSlide } from './describe.ts';
import type { SliderSession } from './session.ts';

export interface Hint {
  /** The cell of the tile to move next. */
  cell: number;
  movesToGo: number;
  /** Otherwise there may be a shorter way. */
  isOptimal: boolean;
}

export interface Hints {
  readonly shown: ReadonlySignal<Hint | undefined>;
  readonly isSearching: ReadonlySignal<boolean>;
  ask(): Promise<void>;
  /** Takes the mark away and stops any search. */
  clear(): void;
}

export function createHints(session: SliderSession): Hints {
  const shown = signal<Hint>();
  const isSearching = signal(false);
  const { start } = session.game();
  let plan: Plan = { position: start, route: start.solution, isBest: true };
  let isOptimal = levelOf(start).par !== undefined;
  let movesPlanned = 0;
  let search: AbortController | undefined;

  function clear(): void {
    search?.abort();
    shown.value = undefined;
    isSearching.value = false;
  }

  async function ask(): Promise<void> {
    const { moves } = session.game();
    plan = moves.slice(movesPlanned).reduce(planAfter, plan);
    movesPlanned = moves.length;
    if (!plan.isBest) {
      search = new AbortController();
      const cancel = search.signal;
      isSearching.value = true;
      try {
        const { route, optimal } = await askForRoute(plan.position, cancel);
        isOptimal = optimal;
        plan = { ...plan, route: route.length < plan.route.length ? route : plan.route, isBest: true };
      } catch (error) {
        if (cancel.aborted) return;
        clear();
        report(error, 'No hint could be found');
        return;
      }
    }
    isSearching.value = false;
    // Only a hint that is shown takes the game off the leaderboard.
    const [next] = cellsAlong(plan.position, plan.route);
    if (next === undefined || !session.play({ type: 'hint' })) return;
    const movesToGo = plan.route.length;
    shown.value = { cell: next, movesToGo, isOptimal };
    announce(
      `Hint: slide ${describeSlide(plan.position, next)}. ${isOptimal ? '' : 'At most '}${counted(movesToGo, 'move')} to go.`,
    );
  }

  return { shown, isSearching, ask, clear };
}
