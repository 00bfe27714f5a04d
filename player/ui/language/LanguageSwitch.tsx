import type { VNode } from 'preact';
import { LANGUAGES, type Language } from '../../../schema/messages/languages.ts';
import { report } from '../../errors.ts';
import { Icon } from '../Icon.tsx';
import { chooseLanguage, OFFERED } from './choice.ts';
import { language, t } from './messages.ts';

/** A globe, since whoever needs it may not read the language on screen. The browser's own list lies over it. */
export function LanguageSwitch(): VNode | null {
  if (OFFERED.length < 2) return null;
  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    chooseLanguage(list.value as Language).catch((error: unknown) => {
      list.value = language.peek();
      report(error);
    });
  }
  return (
    <span class="button quiet square language-switch">
      <Icon name="globe" />
      <select aria-label={t.shell.language} value={language.value} onChange={choose}>
        {OFFERED.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {LANGUAGES[tag]}
          </option>
        ))}
      </select>
    </span>
  );
}
