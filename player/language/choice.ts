import { ALL_LANGUAGES, type Language, languageAmong } from '../../schema/messages/languages.ts';
import { setting } from '../storage/settings.ts';
import { loadLanguage } from './messages.ts';

/** A gift that has a language of its own lists those that it holds, with that one first. */
const held = document.querySelector<HTMLMetaElement>('meta[name=languages]')?.content.split(' ');

export const OFFERED = (held ?? ALL_LANGUAGES) as Language[];

/** Such a gift opens in its language whatever was chosen elsewhere, so it remembers a choice by itself. */
const chosen = setting(`language${held ? location.pathname : ''}`, '');

export function loadFirstLanguage(): Promise<void> {
  return loadLanguage(languageAmong([chosen.peek(), ...(held ?? navigator.languages)], OFFERED) ?? 'en');
}

export async function chooseLanguage(next: Language): Promise<void> {
  await loadLanguage(next);
  chosen.value = next;
}
