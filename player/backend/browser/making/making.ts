/** @needs maker */

import type { UploadOutcome } from '../../../../schema/api/uploads.ts';
import type { Warned } from '../../../../schema/messages/coded.ts';
import { coded } from '../../../../schema/messages/coded.ts';
import { puzzleName } from '../../../../schema/puz/paths/puzzle-name.ts';
import { reasonFor } from '../../../errors.ts';
import { randomId } from '../../../storage/settings.ts';
import type { Making, Progress, Recipe, Step } from '../../backend.ts';
import { MADE_PREFIX } from '../../backend.ts';
import { askWorker, type MakerCatalogue } from './ask-worker.ts';
import { findMade, keepMade, type MadePuzzle } from './made-puzzles.ts';

/** More than any phone's photo, and little enough to hold in memory a few times over. */
const MAX_BYTES = 60e6;

interface Job {
  step: Step;
  outcome: Promise<UploadOutcome>;
  onProgress?(progress: Progress): void;
}

/** By ticket. A job goes on when its maker turns to another page of the player. */
const jobs = new Map<string, Job>();

/** Making with no server: a worker runs the makers, and the browser keeps what they make. */
export function createMaking(catalogue: MakerCatalogue): Making {
  async function make(recipe: Recipe, ticket: string, onStep: (step: Step) => void): Promise<UploadOutcome> {
    const { kind, source, title, message } = recipe;
    const options = {
      ...recipe.options,
      title: title?.trim() || undefined,
      message: message?.trim() || undefined,
    };
    const order = { kind, name: nameFor(recipe), source, options };
    const { images, ...checked } = await askWorker(catalogue, 'make', order, onStep);
    onStep('keeping');
    const made = {
      ...checked,
      address: MADE_PREFIX + ticket,
      madeAt: Date.now(),
      ticket,
    };
    await keepMade(made, images, source);
    return outcomeOf(made);
  }

  return {
    terms: async () => ({ maxBytes: MAX_BYTES }),

    async preview(picture): Promise<Blob> {
      return new Blob([(await askWorker(catalogue, 'preview', picture)) as BufferSource], {
        type: 'image/jpeg',
      });
    },

    async submit(recipe): Promise<string> {
      const ticket = randomId();
      const outcome = make(recipe, ticket, (step) => {
        job.step = step;
        job.onProgress?.({ state: 'working', step });
      }).catch((error: unknown): UploadOutcome => ({ state: 'failed', ...reasonFor(error) }));
      const job: Job = { step: 'opening', outcome };
      jobs.set(ticket, job);
      return ticket;
    },

    async follow(ticket, onProgress, stop): Promise<UploadOutcome | undefined> {
      const job = jobs.get(ticket);
      if (job) {
        job.onProgress = onProgress;
        onProgress({ state: 'working', step: job.step });
      }
      const outcome = await (job?.outcome ?? earlierOutcome(ticket));
      return stop.aborted ? undefined : outcome;
    },
  };
}

/** After a reload. Work that was cut off is not taken up again, since it may be what the browser reloaded for. */
async function earlierOutcome(ticket: string): Promise<UploadOutcome> {
  const made = await findMade(MADE_PREFIX + ticket);
  if (made) return outcomeOf(made);
  return { state: 'failed', ...coded('closedTooSoon') };
}

function outcomeOf({
  address,
  warnings,
  codedWarnings,
}: Pick<MadePuzzle, 'address' | keyof Warned>): UploadOutcome {
  return { state: 'done', address, listed: false, warnings, codedWarnings };
}

/** Never the source's own name: a phone puts the date and the time in it, and a gift shows the name. */
function nameFor({ name, title }: Recipe): string {
  return puzzleName(name ?? title ?? '');
}
