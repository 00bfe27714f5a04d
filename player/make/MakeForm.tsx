import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import { report } from '../errors/report.ts';
import { hrefOf, navigate, redirect } from '../shell/route.ts';
import { announce } from '../ui/announce.ts';
import { Icon } from '../ui/Icon.tsx';
import { isSite, refreshTerms, terms } from './api.ts';
import { kind, listed, reopenDraft, sendDraft } from './draft.ts';
import { forms } from './registry.ts';
import { TitleAndMessage } from './TitleAndMessage.tsx';
import { Toggle } from './Toggle.tsx';
import { useFileDrop } from './use-file-drop.ts';

export function MakeForm(): VNode {
  const form = forms[kind.value];
  const source = useRef<HTMLDivElement>(null);
  const [isSending, setSending] = useState(false);
  const [sentShare, setSentShare] = useState(0);
  const [hasTried, setTried] = useState(false);
  const isDraggedOver = useFileDrop(form.take);
  const submission = form.submission();

  useEffect(() => {
    reopenDraft();
    refreshTerms().catch(report);
  }, []);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    setTried(true);
    if ('missing' in submission) {
      announce(submission.missing);
      source.current?.scrollIntoView({ block: 'center' });
      source.current?.querySelector('input')?.focus({ preventScroll: true });
      return;
    }
    setSending(true);
    setSentShare(0);
    announce('Sending');
    try {
      const ticket = await sendDraft(submission, setSentShare);
      // If the maker has gone to another page meanwhile, Back must still lead there.
      (source.current ? redirect : navigate)(hrefOf('make', ticket));
    } catch (error) {
      report(error, 'The puzzle could not be made');
      setSending(false);
    }
  }

  return (
    <form class={isDraggedOver ? 'page make dragged-over' : 'page make'} onSubmit={submit}>
      <h1>Make a puzzle</h1>
      {terms.value?.refusal && (
        <p class="make-note" role="alert">
          <Icon name="alert" /> {terms.value.refusal}
        </p>
      )}
      <KindChoices />
      <div ref={source} class="card stack make-source">
        {hasTried && 'missing' in submission && (
          <p class="make-note">
            <Icon name="alert" /> {submission.missing}
          </p>
        )}
        <form.Source />
      </div>
      <div class="card stack make-fields">
        <form.Fields />
        <hr />
        <TitleAndMessage carriesWords={form.carriesWords()} />
        {isSite() && (
          <Toggle
            state={listed}
            label="List it on the front page"
            note="Otherwise only people with its link, and this site’s owner, can see it."
          />
        )}
        <button type="submit" class="button primary make-submit" aria-disabled={isSending}>
          {isSending ? `Sending… ${Math.floor(sentShare * 100)}%` : 'Make the puzzle'}
        </button>
      </div>
    </form>
  );
}

function KindChoices(): VNode {
  return (
    <fieldset class="choices kind-choices">
      <legend class="visually-hidden">Kind of puzzle</legend>
      {KINDS.map((choice) => (
        <label key={choice}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={forms[choice].emblem} />
          </svg>
          {factsOf(choice).label}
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
