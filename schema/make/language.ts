import type { Coded } from '../messages/coded.ts';
import { ALL_LANGUAGES, languageAmong } from '../messages/languages.ts';
import { listOf, quote } from '../messages/wording.ts';

/** For a kind whose `language` does nothing but choose that of its gift and its sheets. */
export function warnOfUntranslated(language: string | undefined): Coded[] {
  if (!language || languageAmong([language])) return [];
  const message = `The player has no translation into ${quote(language)}, so a gift opens in English. It has ${listOf(ALL_LANGUAGES, 'and')}.`;
  return [{ code: 'noTranslation', message }];
}
