// The hunt that is being put together. It stays on this device, so its answers are kept as they were typed.
import type { Signal } from '@preact/signals';
import { answerDigest } from '../../../schema/api/collection.ts';
import { type Course, MAX_STEPS } from '../../../schema/api/hunt.ts';
import { foldAnswer } from '../../../schema/lists/alphabet.ts';
import { sha256 } from '../../backend/sha256.ts';
import { PAGE, setting } from '../../storage/settings.ts';

export interface DraftStep {
  address: string;
  answer: string;
}

export interface Draft {
  version: 1;
  title: string;
  author: string;
  message: string;
  steps: DraftStep[];
}

export const EMPTY: Draft = { version: 1, title: '', author: '', message: '', steps: [] };

export const draft: Signal<Draft> = setting(`hunt${PAGE}`, EMPTY, (stored) => {
  const { version, title, author, message, steps } = Object(stored) as Draft;
  const isText = (value: unknown): boolean => typeof value === 'string';
  return (
    version === 1 &&
    [title, author, message].every(isText) &&
    Array.isArray(steps) &&
    steps.every((step) => isText(step?.address) && isText(step.answer))
  );
});

export function changeDraft(change: Partial<Draft>): void {
  draft.value = { ...draft.peek(), ...change };
}

/** A puzzle is in a hunt once. */
export function addStep(address: string): void {
  const { steps } = draft.peek();
  if (steps.length < MAX_STEPS && !steps.some((step) => step.address === address))
    changeDraft({ steps: [...steps, { address, answer: '' }] });
}

export function courseOf({ title, author, message, steps }: Draft): Course {
  return {
    title: title.trim() || undefined,
    author: author.trim() || undefined,
    message: message.trim() || undefined,
    steps: steps.map(({ address, answer }) => ({
      address,
      answer: foldAnswer(answer) ? answerDigest(answer, sha256) : undefined,
    })),
  };
}
