import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { properties } from '../../../schema/api/upload-requests.schema.json';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { translateName } from '../../kinds/registry.ts';
import { announce } from '../../ui/announce.ts';
import { Toggle } from '../../ui/Checkbox.tsx';
import { report } from '../../ui/errors.ts';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { hrefOf, navigate, redirect } from '../../ui/route.ts';
import { author, kind, listed, message, reopenDraft, sendDraft, title } from './draft.ts';
import { edited } from './fields.ts';
import type { KindForms } from './kind-form.ts';
import { PrivacyNote } from './OnDevice.tsx';
import { terms } from './source-file.ts';
import { useFileDrop } from './use-file-drop.ts';

export function MakeForm({ forms }: { forms: KindForms }): VNode {
  const form = forms[kind.value];
  const source = useRef<HTMLDivElement>(null);
  const [isSending, setSending] = useState(false);
  const [sentShare, setSentShare] = useState(0);
  const [hasTried, setTried] = useState(false);
  const isDraggedOver = useFileDrop(form.take);
  const submission = form.submission();

  useEffect(() => {
    reopenDraft();
    backendPart('making')
      .terms()
      .then((latest) => {
        terms.value = latest;
      }, report);
  }, []);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    setTried(true);
    if ('missing' in submission) {
      announce(submission.missing);
      source.current?.scrollIntoView({ block: 'center' });
      source.current?.querySelector('button')?.focus({ preventScroll: true });
      return;
    }
    setSending(true);
    setSentShare(0);
    if (backend.hasServer) announce(t.make.sending);
    try {
      const ticket = await sendDraft(form, submission, setSentShare);
      // If the maker has gone to another page meanwhile, Back must still lead there.
      (source.current ? redirect : navigate)(hrefOf('make', ticket));
    } catch (error) {
      report(error, t.make.notMade);
      setSending(false);
    }
  }

  return (
    <form class={isDraggedOver ? 'page make dragged-over' : 'page make'} onSubmit={submit}>
      <h1>{t.shell.makePuzzle}</h1>
      {terms.value?.reason && (
        <p class="make-note" role="alert">
          <Icon name="alert" /> {say(terms.value.reason)}
        </p>
      )}
      <KindChoices forms={forms} />
      <div ref={source} class="card stack make-source">
        {hasTried && 'missing' in submission && (
          <p class="make-note">
            <Icon name="alert" /> {submission.missing}
          </p>
        )}
        <form.Source />
        {!backend.hasServer && <PrivacyNote />}
      </div>
      <div class="card stack make-fields">
        <form.Fields />
        <hr />
        <TitleAndMessage hasMessage={form.hasMessage()} />
        {backend.site && <Toggle state={listed} label={t.make.listIt} note={t.make.listItNote} />}
        <button type="submit" class="button primary make-submit" aria-disabled={isSending}>
          {isSending && backend.hasServer
            ? t.make.sendingShare({ percent: Math.floor(sentShare * 100) })
            : t.make.submit}
        </button>
      </div>
    </form>
  );
}

function KindChoices({ forms }: { forms: KindForms }): VNode {
  return (
    <fieldset class="choices kind-choices">
      <legend class="visually-hidden">{t.make.kind}</legend>
      {KINDS.map((choice) => (
        <label key={choice}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={forms[choice].icon} />
          </svg>
          {translateName(factsOf(choice).label)}
          <input
            type="radio"
            name="kind"
            checked={kind.value === choice}
            onChange={() => {
              kind.value = choice;
            }}
          />
        </label>
      ))}
    </fieldset>
  );
}

const LIMITS = properties.order.properties;

/** Where the puzzle has no room for them, the title becomes its name, unless a site chooses that. */
export function TitleAndMessage({ hasMessage }: { hasMessage: boolean }): VNode {
  // The command line allows longer texts, which must stay open to editing.
  const limitOf = (key: 'title' | 'author' | 'message'): number =>
    Math.max(LIMITS[key].maxLength, edited.value?.opened.puzzle[key]?.length ?? 0);
  const left = limitOf('message') - message.value.length;
  return (
    <>
      {(hasMessage || !backend.site) && (
        <label class="field">
          {t.make.title}
          <input
            type="text"
            placeholder={t.make.exampleTitle}
            autocomplete="off"
            maxLength={limitOf('title')}
            value={title.value}
            onInput={({ currentTarget }) => {
              title.value = currentTarget.value;
            }}
          />
        </label>
      )}
      {hasMessage && (
        <label class="field">
          {t.make.from}
          <input
            type="text"
            placeholder={t.shell.yourName}
            autocomplete="off"
            maxLength={limitOf('author')}
            value={author.value}
            onInput={({ currentTarget }) => {
              author.value = currentTarget.value;
            }}
          />
        </label>
      )}
      {hasMessage && (
        <label class="field">
          {t.make.message}
          <textarea
            rows={3}
            placeholder={t.make.exampleMessage}
            maxLength={limitOf('message')}
            value={message.value}
            onInput={({ currentTarget }) => {
              message.value = currentTarget.value;
            }}
          />
          <small>{left < 100 ? t.make.roomLeft({ left }) : t.make.messageNote}</small>
        </label>
      )}
    </>
  );
}
