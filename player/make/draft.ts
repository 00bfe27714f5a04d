import { type Signal, signal } from '@preact/signals';
import { KINDS } from '../../schema/kinds/kinds.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { setting } from '../storage/settings.ts';
import { isSite, sendUpload } from './api.ts';
import type { Submission } from './kind-form.ts';
import { forms } from './registry.ts';

// What is typed is stored, because a phone may discard the page while its camera or photo picker is open.
export const kind: Signal<Kind> = setting<Kind>('make/kind', 'slider', (stored) =>
  KINDS.includes(stored as Kind),
);
export const title: Signal<string> = setting('make/title', '');
export const message: Signal<string> = setting('make/message', '');

/** Not stored: going public is chosen anew each time. */
export const listed: Signal<boolean> = signal(false);

/** The upload that this draft was last sent as. */
const sentAs = setting('make/ticket', '');

/** Returns the upload's ticket. The draft stays until the puzzle is made, in case that fails. */
export async function sendDraft(
  { options, body }: Submission,
  onProgress: (share: number) => void,
): Promise<string> {
  // Without a title a puzzle goes by its name, which on a site is random.
  const shownAs = title.value.trim() || (isSite() ? 'A puzzle for you' : '');
  const words = forms[kind.value].carriesWords()
    ? { title: shownAs, message: message.value }
    : { name: shownAs };
  sentAs.value = await sendUpload(
    { kind: kind.value, ...options, ...words, listed: listed.value },
    body,
    onProgress,
  );
  return sentAs.value;
}

/** Starts a new draft, unless it has moved on since it was sent as `ticket`. */
export function clearDraft(ticket: string): void {
  if (sentAs.value !== ticket) return;
  forms[kind.value].clear();
  sentAs.value = title.value = message.value = '';
  listed.value = false;
}

/** From here on the draft is a new one, which an old ticket must not clear. */
export function reopenDraft(): void {
  sentAs.value = '';
}
