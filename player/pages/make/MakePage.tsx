/** @needs maker */

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { report } from '../../errors.ts';
import { Details } from '../../kinds/form/Details.tsx';
import { kind, listed, reopenDraft, sendDraft } from '../../kinds/form/draft.ts';
import type { KindForms } from '../../kinds/form/fields.ts';
import { terms, useFileDrop } from '../../kinds/form/source-file.ts';
import { kinds, translateName } from '../../kinds/registry.ts';
import { setting } from '../../storage/settings.ts';
import { useLoaded } from '../../ui/async.ts';
import { Toggle } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { hrefOf, navigate, type Route, redirect } from '../../ui/route.ts';
import { hrefOfMaking, PrivacyNote, Waiting } from './Waiting.tsx';

import './make.css';
import './preview.css';
import './waiting.css';

/** `#/make` is the form. `#/make/<ticket>` follows one upload, so a reload loses nothing. `?hunt` makes a hunt's step. */
export function MakePage({ route: { rest: ticket, query } }: { route: Route }): VNode | null {
  const isForHunt = query.has('hunt');
  const { value: forms } = useLoaded(loadForms, []);
  if (!forms) return null;
  return ticket ? (
    <Waiting key={ticket} ticket={ticket} form={forms[kind.value]} isForHunt={isForHunt} />
  ) : (
    <>
      <MakeForm forms={forms} isForHunt={isForHunt} />
      <p class="page make-links">
        <a href={hrefOf('hunt')}>{t.makeHunt.heading}</a>
        <a href={hrefOf('open')}>{t.gift.openGift}</a>
      </p>
    </>
  );
}

async function loadForms(): Promise<KindForms> {
  const forms = Promise.all(KINDS.map(async (name) => [name, await kinds[name].loadForm()]));
  return Object.fromEntries(await forms);
}

/** Stored, so that choices which are stored too do not go out of sight. */
const isMoreOpen = setting('make/more', false);

function MakeForm({ forms, isForHunt }: { forms: KindForms; isForHunt: boolean }): VNode {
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
      const ticket = await sendDraft(submission, setSentShare);
      // If the maker has gone to another page meanwhile, Back must still lead there.
      (source.current ? redirect : navigate)(hrefOfMaking(isForHunt, ticket));
    } catch (error) {
      report(error, t.make.notMade);
      setSending(false);
    }
  }

  return (
    <form class={isDraggedOver ? 'page make dragged-over' : 'page make'} onSubmit={submit}>
      <h1>{isForHunt ? t.makeHunt.stepHeading : t.shell.makePuzzle}</h1>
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
        <Details form={form} isOpen={isMoreOpen}>
          {backend.site && <Toggle state={listed} label={t.make.listIt} note={t.make.listItNote} />}
        </Details>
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
