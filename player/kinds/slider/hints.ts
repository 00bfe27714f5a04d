import { type ReadonlySignal, signal } from '@preact/signals';
import { type Plan, planAfter } from '../../../schema/kinds/slider/plan.ts';
import { cellsAlong, manhattan } from '../../../schema/kinds/slider/position.ts';
import { cellToUndo, levelOf, type SliderState } from '../../../schema/kinds/slider/rules.ts';
import { report } from '../../errors.ts';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { askForRoute } from './ask-solver.ts';
import { slideOf } from './describe.ts';
import type { SliderSession } from './setup.ts';

export interface Hint {
  /** The cell of the tile to move next. */
  cell: number;
  movesToGo: number;
  /** Otherwise there may be a shorter way. */
  isOptimal: boolean;
  /** Present when following hints would run past the move limit. */
  warning?: string;
}

export interface Hints {
  readonly shown: ReadonlySignal<Hint | undefined>;
  readonly isSearching: ReadonlySignal<boolean>;
  ask(): Promise<void>;
  /** Takes the mark away and stops any search. */
  clear(): void;
}

export function movesLeft({ limit, moves }: SliderState): number {
  return (limit ?? Number.POSITIVE_INFINITY) - moves;
}

/** A route that may not be the shortest proves no loss, but the tiles' distance from home can. */
export function warningOfLimit(
  state: SliderState,
  movesToGo: number,
  isOptimal: boolean,
): string | undefined {
  const left = movesLeft(state);
  if (movesToGo <= left) return undefined;
  const fewest = isOptimal ? movesToGo : manhattan(state);
  return fewest > left
    ? t.slider.cannotWin({ needed: fewest, left })
    : t.slider.hintsCannotWin({ needed: movesToGo, left });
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
        report(error, t.slider.noHint);
        return;
      }
    }
    isSearching.value = false;
    // Only a hint that is shown takes the game off the leaderboard.
    const [next] = cellsAlong(plan.position, plan.route);
    if (next === undefined || !session.play({ type: 'hint' })) return;
    const movesToGo = plan.route.length;
    const shortfall = warningOfLimit(session.state.peek(), movesToGo, isOptimal);
    const canUndo = cellToUndo(session.game()) !== undefined;
    const warning = shortfall && canUndo ? `${shortfall} ${t.slider.undoGivesBack}` : shortfall;
    shown.value = { cell: next, movesToGo, isOptimal, warning };
    const distance = (isOptimal ? t.slider.movesToGo : t.slider.atMostToGo)({ moves: movesToGo });
    announce(`${t.slider.sayHint(slideOf(plan.position, next))} ${warning ?? distance}`);
  }

  return { shown, isSearching, ask, clear };
}
