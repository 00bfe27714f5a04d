import type { Position } from '../../../schema/kinds/slider/position.ts';
import type { SliderState } from '../../../schema/kinds/slider/rules.ts';
import type { Solution } from '../../../schema/kinds/slider/solver/solve.ts';
import type { Terms } from '../../../schema/kinds/slider/start.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { startWorker } from '../../backend/start-worker.ts';
import { PlayerError } from '../../errors.ts';
import type { Question } from './solver.worker.ts';
import workerUrl from './solver.worker.ts?worker&url';

/** Kept between questions, for the tables that it has built. */
let idle: Worker | undefined;

/** Each question has a worker to itself, because the only way to stop a search is to end its worker. */
function ask<Answer>(question: Question, cancel?: AbortSignal): Promise<Answer> {
  const worker = idle ?? startWorker(workerUrl);
  idle = undefined;
  return new Promise((resolve, reject) => {
    function fail(reason: unknown): void {
      worker.terminate();
      reject(reason);
    }
    const onCancel = (): void => fail(cancel?.reason);
    cancel?.addEventListener('abort', onCancel);
    worker.onerror = (event) => {
      event.preventDefault();
      const reason = event.message ? coded('solverFailed', { cause: event.message }) : coded('solverMissing');
      fail(new PlayerError(reason, 'solver'));
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      cancel?.removeEventListener('abort', onCancel);
      if (idle) worker.terminate();
      else idle = worker;
      resolve(data);
    };
    worker.postMessage(question);
  });
}

export function askForDeal(terms: Terms, seed: number): Promise<SliderState> {
  return ask({ terms, seed });
}

export function askForRoute(position: Position, cancel: AbortSignal): Promise<Solution> {
  return ask({ position }, cancel);
}
