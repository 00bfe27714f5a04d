import { type Signal, signal } from '@preact/signals';
import { type ComponentChild, h } from 'preact';
import { formatHundredths } from '../../../schema/game/score.ts';
import { type Coded, sayWith } from '../../../schema/messages/coded.ts';
import { type Language, TAG_MARK, type Tagged } from '../../../schema/messages/languages.ts';
import { loadMessages, type Messages } from '../../../schema/messages/load.ts';

/** The language on screen. */
export const language: Signal<Language> = signal('en');

let messages: Partial<Messages> = {};
let wanted: Language | undefined;

/** The messages of the language on screen. Whatever reads one is drawn again when the language changes. */
export const t = new Proxy({} as Messages, {
  get: (_, topic: keyof Messages) => language.value && messages[topic],
});

export async function loadLanguage(next: Language): Promise<void> {
  wanted = next;
  const loaded = await loadMessages(next);
  // A later choice wins, but any language is better than none.
  if (wanted !== next && messages.errors) return;
  messages = loaded;
  language.value = next;
}

/** An error or a warning, in the language on screen. */
export function say(reason: Partial<Coded>): string {
  return sayWith(t.errors ?? {}, reason);
}

/** Shows a message's tags as elements of the same names, with the attributes that are given for each. */
export function rich(message: Tagged, attributes: Record<string, object> = {}): ComponentChild[] {
  // Plain text, a tag's name and the text inside it take turns.
  return String(message)
    .split(TAG_MARK)
    .map((part, index, parts) =>
      index % 3 === 1 ? h(part, { ...attributes[part] }, parts[index + 1]) : index % 3 === 0 && part,
    );
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}

export function formatList(items: string[], type: 'conjunction' | 'unit' = 'conjunction'): string {
  return new Intl.ListFormat(locale(), { type }).format(items);
}

export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(locale(), options).format(date);
}

/** The player's English is British, as in "1 December" and "a, b and c". */
function locale(): string {
  return language.value === 'en' ? 'en-GB' : language.value;
}

/** With the language's decimal mark. */
export function showHundredths(milliseconds: number): string {
  return formatHundredths(milliseconds).replace('.', (0.5).toLocaleString(language.value).charAt(1));
}
