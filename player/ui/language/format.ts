import { language } from './messages.ts';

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
