import { effect } from '@preact/signals';
import { ALL_LANGUAGES, type Language, languageAmong } from '../../../schema/messages/languages.ts';
import { setting } from '../../storage/settings.ts';
import { language, loadLanguage } from './messages.ts';

/** A gift lists the languages that it holds, with its own first. */
const held = document.querySelector<HTMLMetaElement>('meta[name=languages]')?.content.split(' ');

export const OFFERED = (held ?? ALL_LANGUAGES) as Language[];

/** A gift opens in its language whatever was chosen elsewhere, so it remembers a choice by itself. */
const chosen = setting(`language${held ? location.pathname : ''}`, '');

effect(() => {
  document.documentElement.lang = language.value;
});

export function loadFirstLanguage(): Promise<void> {
  return loadLanguage(languageAmong([chosen.peek(), ...(held ?? navigator.languages)], OFFERED) ?? 'en');
}

/** A puzzle that is shown as a gift speaks its own language, whatever the browser's. */
export function speakAsGift(tag: string | undefined): Promise<void> {
  const own = languageAmong([tag], OFFERED);
  return own ? loadLanguage(own) : loadFirstLanguage();
}

export async function chooseLanguage(next: Language): Promise<void> {
  await loadLanguage(next);
  chosen.value = next;
}
