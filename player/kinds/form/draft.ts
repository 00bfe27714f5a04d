import { type Signal, signal } from '@preact/signals';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import { isMystery, type Kind } from '../../../schema/puz/puzzle.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { setting } from '../../storage/settings.ts';
import { t } from '../../ui/language/messages.ts';
import type { KindForm, Submission } from './fields.ts';
import { type Field, field, languageField } from './fields.ts';

// What is typed is stored, because a phone may discard the page while its camera or photo picker is open.
export const kind: Signal<Kind> = setting<Kind>('make/kind', KINDS[0], (stored) =>
  KINDS.includes(stored as Kind),
);
export const title: Field<string> = field(
  setting('make/title', ''),
  ({ opened }) => opened.puzzle.title ?? '',
);
export const message: Field<string> = field(
  setting('make/message', ''),
  ({ opened }) => opened.puzzle.message ?? '',
);
/** It stays for the next puzzle, which the same person makes. */
export const author: Field<string> = field(
  setting('make/author', ''),
  ({ opened }) => opened.puzzle.author ?? '',
);
/** For the kinds that are made from a picture. */
export const giftLanguage: Field<string> = languageField('make/gift-language');
export const mystery: Field<boolean> = field(setting('make/mystery', false), ({ opened }) =>
  isMystery(opened.puzzle),
);

/** Not stored: going public is chosen anew each time. */
export const listed: Signal<boolean> = signal(false);

/** The upload that this draft was last sent as. */
const sentAs = setting('make/ticket', '');

/** Returns the upload's ticket. The draft stays until the puzzle is made, in case that fails. */
export async function sendDraft(
  submission: Submission,
  onProgress: (share: number) => void,
): Promise<string> {
  // Without a title a puzzle goes by its name, which on a site is random, and with no server says nothing.
  const shownAs = title.value.trim() || (backend.site ? t.make.defaultTitle : undefined);
  const name = shownAs || backend.hasServer ? undefined : t.make.defaultTitle;
  const options = { ...submission.options, author: author.value.trim() || undefined };
  sentAs.value = await backendPart('making').submit(
    {
      kind: kind.value,
      ...submission,
      options,
      name,
      title: shownAs,
      message: message.value,
      listed: listed.value,
    },
    onProgress,
  );
  return sentAs.value;
}

export function wasSentAs(ticket: string): boolean {
  return sentAs.value === ticket;
}

/** Starts a new draft, unless it has moved on since it was sent as `ticket`. */
export function clearDraft(form: KindForm, ticket: string): void {
  if (!wasSentAs(ticket)) return;
  form.clear();
  sentAs.value = title.value = message.value = '';
  listed.value = mystery.value = false;
}

/** From here on the draft is a new one, which an old ticket must not clear. */
export function reopenDraft(): void {
  sentAs.value = '';
}
