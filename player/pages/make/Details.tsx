import type { ComponentChildren, VNode } from 'preact';
import { properties } from '../../../schema/api/upload-requests.schema.json';
import { t } from '../../ui/language/messages.ts';
import { author, message, title } from './draft.ts';
import { edited, type Field } from './fields.ts';
import type { KindForm } from './kind-form.ts';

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
