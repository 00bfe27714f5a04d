import { type Signal, signal } from '@preact/signals';

export const announcement: Signal<string> = signal('');

/** Has a screen reader say `text`. */
export function announce(text: string): void {
  // A live region stays silent unless its text changes.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
