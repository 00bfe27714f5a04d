import type { Values } from '../../../schema/messages/runtime.ts';
import { language, phrases } from './messages.ts';

/**
 * For text that is made in English because it is also stored, logged or printed by the command line, such as the
 * name of a leaderboard. Text that no loaded phrase matches stays as it is. A refusal's code outlasts its wording.
 */
export function translate(text: string, refusal?: { code?: string; values?: Values }): string {
  if (text.includes('\n'))
    return text
      .split('\n')
      .map((line) => translate(line))
      .join('\n');
  const coded = refusal?.code && phrases.value.find((phrase) => phrase[3] === refusal.code);
  const phrase = coded || phrases.value.find(([english]) => english.test(text));
  if (!phrase) return text;
  const [english, translation, numbers = []] = phrase;
  if (typeof translation === 'string') return translation;
  const values: Values = { ...(coded ? refusal.values : english.exec(text)?.groups) };
  for (const name of numbers) values[name] = Number(String(values[name]).replaceAll(',', ''));
  // One phrase may hold another.
  if (values.phrase) values.phrase = translate(String(values.phrase));
  // A day is written as "1 December 2026".
  if (values.day) values.day = new Date(values.day).toLocaleDateString(language.value, { dateStyle: 'long' });
  return translation(values);
}
