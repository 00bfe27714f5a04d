import { sideOf } from '../../../../schema/kinds/slider/position.ts';
import { dealSpeed } from '../../../../schema/kinds/slider/speed/deal.ts';
import type { SpeedState } from '../../../../schema/kinds/slider/speed/rules.ts';
import type { Grid } from '../../../../schema/kinds/slider/start.ts';
import { announce } from '../../../ui/announce.ts';
import { t } from '../../../ui/language/messages.ts';
import { showHundredths } from '../../../ui/language/score.ts';
import { randomSeed } from '../../random-seed.ts';
import { placeOf } from '../describe.ts';
import type { SpeedSession } from '../session.ts';
import type { SpeedControls } from './input.ts';
import type { GridTimes } from './stored.ts';

export function nextDeal(grid: Grid): SpeedState {
  return dealSpeed(grid, randomSeed());
}

/** Reads the session, not the last render, so that no input has to wait for one. */
export function createControls(session: SpeedSession, { record }: GridTimes): SpeedControls {
  const peek = (): SpeedState => session.state.peek();
  const isWon = (): boolean => session.status.peek() === 'won';
  /** The next deal takes a moment to store, in which this one must take no more input. */
  let isLeaving = false;

  return {
    peek,

    slide(cell): void {
      if (isLeaving || !session.play({ cell })) return;
      const { seed, progress } = peek();
      if (progress && isWon()) {
        const { moves, milliseconds } = progress;
        void record({ seed, moves, milliseconds });
        announce(t.speed.solved({ time: showHundredths(milliseconds), moves }));
      } else announce(t.slider.blankAt(placeOf(peek(), cell)));
    },

    dealNext(): void {
      if (isLeaving) return;
      isLeaving = true;
      session.restart(nextDeal({ side: sideOf(peek()), blank: peek().blank }));
      announce(t.speed.shuffled);
    },
  };
}
