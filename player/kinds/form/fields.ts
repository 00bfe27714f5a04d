import { computed, type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import type { Editable, OpenedPuzzle, Recipe } from '../../backend/backend.ts';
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

/** A kind's part of a recipe. */
export type Submission = Pick<Recipe, 'source' | 'options'>;

/** One kind's part of the Make page. Each keeps its own state, which outlasts the page's components. */
export interface KindForm {
  /** SVG path data on a 24 by 24 grid. */
  icon: string;
  /** What the puzzle is made from, with its live preview. */
  Source: ComponentType;
  /** All else, which is under More, so each needs a good default. */
  Fields: ComponentType;
  /** Takes a file that was dropped or pasted anywhere on the page. */
  take(file: File): Promise<void>;

  /** What to send, or what the maker has yet to do. */
  submission(): Submission | { missing: string };
  /** Forgets the source, once it has become a puzzle. */
  clear(): void;
}

export type KindForms = Record<Kind, KindForm>;
