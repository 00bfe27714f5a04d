import type { VNode } from 'preact';
import { LANGUAGES } from '../../../schema/messages/languages.ts';
import { t } from '../../ui/language/messages.ts';
import { giftLanguage } from './draft.ts';

/** For a puzzle of pictures. A word game's gift is in the language of its words. */
export function GiftLanguageField(): VNode {
  const { en: english, ...others } = LANGUAGES;
  const tag = giftLanguage.value;
  // An edit keeps a tag that is not offered, such as "es-MX".
  const choices = Object.entries({ [tag]: tag, '': english, ...others }).sort(([a], [b]) =>
    a.localeCompare(b),
  );
  return (
    <label class="field">
      {t.make.giftLanguage}
      <select
        value={tag}
        onChange={({ currentTarget }) => {
          giftLanguage.value = currentTarget.value;
        }}
      >
        {choices.map(([value, name]) => (
          <option key={value} value={value} lang={value || 'en'}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
