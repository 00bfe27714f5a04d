import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { properties } from '../../../schema/api/upload-requests.schema.json';
import { LANGUAGES } from '../../../schema/messages/languages.ts';
import { t } from '../../ui/language/messages.ts';
import { author, giftLanguage, message, title } from './draft.ts';
import { edited, type Field, type KindForm } from './fields.ts';

interface DetailsProps {
  form: KindForm;
  isOpen: Field<boolean>;
  /** Shown last under More. */
  children?: ComponentChildren;
}

/** The message, and under More all that a puzzle can do without. */
export function Details({ form, isOpen, children }: DetailsProps): VNode {
  const left = limitOf('message') - message.value.length;
  return (
    <>
      <label class="field">
        {t.make.message}
        <textarea
          rows={2}
          placeholder={t.make.exampleMessage}
          maxLength={limitOf('message')}
          value={message.value}
          onInput={({ currentTarget }) => {
            message.value = currentTarget.value;
          }}
        />
        <small>{left < 100 ? t.make.roomLeft({ left }) : t.make.messageNote}</small>
      </label>
      <details
        class="make-more"
        open={isOpen.value}
        onToggle={({ currentTarget }) => {
          isOpen.value = currentTarget.open;
        }}
      >
        <summary>
          {t.make.moreChoices} <small>{t.make.moreChoicesNote}</small>
        </summary>
        <div class="stack">
          <form.Fields />
          <TextField
            label={t.make.title}
            example={t.make.exampleTitle}
            limit={limitOf('title')}
            state={title}
          />
          <TextField
            label={t.make.from}
            example={t.shell.yourName}
            limit={limitOf('author')}
            state={author}
          />
          {children}
        </div>
      </details>
    </>
  );
}

/** The command line allows longer texts, which must stay open to editing. */
function limitOf(key: 'title' | 'author' | 'message'): number {
  return Math.max(properties.order.properties[key].maxLength, edited.value?.opened.puzzle[key]?.length ?? 0);
}

interface TextFieldProps {
  label: string;
  example: string;
  limit: number;
  state: Field<string>;
}

function TextField({ label, example, limit, state }: TextFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        placeholder={example}
        autocomplete="off"
        maxLength={limit}
        value={state.value}
        onInput={({ currentTarget }) => {
          state.value = currentTarget.value;
        }}
      />
    </label>
  );
}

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

interface RangeFieldProps {
  label: string;
  /** The value in words. */
  reading: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

export function RangeField({ label, reading, onChange, ...range }: RangeFieldProps): VNode {
  const id = useId();
  return (
    <div class="range-field">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{reading}</span>
      <input
        id={id}
        type="range"
        {...range}
        aria-valuetext={reading}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
