import type { VNode } from 'preact';
import { dictionaryFileOf } from '../../../../schema/lists/alphabet.ts';
import { language as playerLanguage, t } from '../../../ui/language/messages.ts';

/** The commonest of those that tiles can show. `make --language` takes any. */
const OFFERED = 'es fr de bg ca cs cy da el fi ga hr hu it la lt nb nl pl pt ro ru sk sr sv tr uk vi'.split(
  ' ',
);

/** `language` is empty for English. */
export function LanguageField({ language }: { language: { value: string } }): VNode {
  const names = new Intl.DisplayNames(playerLanguage.value, { type: 'language' });
  const tags = [...new Set([...OFFERED, language.value])].filter((tag) => tag !== '');
  const choices = tags
    .map((tag) => ({ tag, name: names.of(tag) ?? tag }))
    .sort((a, b) => a.name.localeCompare(b.name, playerLanguage.value));
  return (
    <label class="field">
      {t.make.wordsLanguage}
      <select
        value={language.value}
        onChange={({ currentTarget }) => {
          language.value = currentTarget.value;
        }}
      >
        <option value="">{names.of('en')}</option>
        {choices.map(({ tag, name }) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
      {!dictionaryFileOf(language.value || undefined) && <small>{t.make.noDictionary}</small>}
    </label>
  );
}
