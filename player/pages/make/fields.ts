import { computed, type Signal, signal } from '@preact/signals';
import type { Editable, OpenedPuzzle } from '../../backend/backend.ts';
import { setting } from '../../storage/settings.ts';
import { language } from '../../ui/language/messages.ts';

export interface Edited extends Editable {
  opened: OpenedPuzzle;
}

/** The puzzle that the form shows, while it is not showing the draft of a new one. */
export const edited: Signal<Edited | undefined> = signal();

export interface Field<Value> {
  value: Value;
}

/** One value of the form. While a puzzle is edited it starts from that puzzle's, and leaves the draft's as it was. */
export function field<Value>(draft: Signal<Value>, ofPuzzle: (edited: Edited) => Value): Field<Value> {
  const current = computed(() => (edited.value ? signal(ofPuzzle(edited.value)) : draft));
  return {
    get value(): Value {
      return current.value.value;
    },
    set value(next: Value) {
      current.peek().value = next;
    },
  };
}

/** A puzzle's `language`, or '' for English. Until one is chosen, it is the language on screen. */
export function languageField(name: string): Field<string> {
  const draft = setting<string | null>(name, null, (stored) => typeof stored === 'string');
  const chosen = field(draft, ({ opened }) => opened.puzzle.language ?? '');
  return {
    get value(): string {
      return chosen.value ?? (language.value === 'en' ? '' : language.value);
    },
    set value(next: string) {
      chosen.value = next;
    },
  };
}
