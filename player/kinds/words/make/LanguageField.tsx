import type { VNode } from 'preact';
import { dictionaryFileOf } from '../../../../schema/kinds/words/language.ts';

/** The commonest of those that tiles can show. `make --language` takes any. */
const OFFERED = 'es fr de bg ca cs cy da el fi ga hr hu it la lt nb nl pl pt ro ru sk sr sv tr uk vi'.split(
  ' ',
);

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** `language` is empty for English. */
export function LanguageField({ language }: { language: { value: string } }): VNode {
  const tags = [...new Set([...OFFERED, language.value])].filter((tag) => tag !== '');
  const choices = tags
    .map((tag) => ({ tag, name: NAMES.of(tag) ?? tag }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <label class="field">
      Language of the words
      <select
        value={language.value}
        onChange={({ currentTarget }) => {
          language.value = currentTarget.value;
        }}
      >
        <option value="">English</option>
        {choices.map(({ tag, name }) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
      {!dictionaryFileOf(language.value || undefined) && (
        <small>There is no dictionary for this language, so only your own words count.</small>
      )}
    </label>
  );
}
