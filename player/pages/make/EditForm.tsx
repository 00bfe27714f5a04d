import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { EditAnswer } from '../../../schema/api/uploads.ts';
import { DEDICATION_KEYS } from '../../../schema/make/maker.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { Change, OpenedPuzzle } from '../../backend/backend.ts';
import { backend, backendPart } from '../../backend/connect.ts';
import { attempt, report } from '../../errors.ts';
import { currentGame } from '../../game/current-game.ts';
import { markUnfinished } from '../../game/saves.ts';
import { Details } from '../../kinds/form/Details.tsx';
import { author, message, title } from '../../kinds/form/draft.ts';
import type { Edited, KindForm, Submission } from '../../kinds/form/fields.ts';
import { terms, useFileDrop } from '../../kinds/form/source-file.ts';
import { useBusy } from '../../ui/async.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { say, t } from '../../ui/language/messages.ts';
import { announce, showNotice } from '../../ui/notices.tsx';
import { refresh } from '../../ui/refresh.ts';
import { hrefOf, redirect } from '../../ui/route.ts';

interface EditFormProps {
  form: KindForm;
  puzzle: Edited;
  onSaved(answer: EditAnswer): void;
}

export function EditForm({ form, puzzle: { opened }, onSaved }: EditFormProps): VNode {
  const now = withTexts(form.submission());
  const isMoreOpen = useSignal(true);
  const [first] = useState(now);
  const change = 'missing' in now || 'missing' in first ? undefined : changeBetween(first, now);
  const [isSaving, run] = useBusy();
  const [sentShare, setSentShare] = useState(0);
  const isDraggedOver = useFileDrop(form.take);
  const changed = Object.keys(change?.changes ?? {});
  const isAnotherGame =
    change?.source || changed.some((name) => !(DEDICATION_KEYS as string[]).includes(name));

  useEffect(() => {
    backendPart('making')
      .terms()
      .then((latest) => {
        terms.value = latest;
      }, report);
  }, []);

  async function save(): Promise<void> {
    if (!change) return announce('missing' in now ? now.missing : '');
    if (!change.source && changed.length === 0) return onSaved({ warnings: [], newLeaderboard: false });
    setSentShare(0);
    try {
      const answer = await backendPart('editing').save(opened.address, change, setSentShare);
      forgetGame(opened);
      announce(t.make.saved);
      onSaved(answer);
    } catch (error) {
      report(error, t.make.notSaved);
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void run(save);
  }

  const isSending = isSaving && change?.source && sentShare > 0 && sentShare < 1;
  const note = 'missing' in now ? now.missing : terms.value?.reason && say(terms.value.reason);
  return (
    <form class={isDraggedOver ? 'page make dragged-over' : 'page make'} onSubmit={submit}>
      <h1>{t.make.editTitled({ title: titleOf(opened.puzzle) })}</h1>
      <div class="card stack make-source">
        <form.Source />
      </div>
      <div class="card stack make-fields">
        <Details form={form} isOpen={isMoreOpen} />
        {(note || isAnotherGame) && (
          <p class="make-note" role="status">
            <Icon name="alert" /> {note ?? t.make.anotherGame}
          </p>
        )}
        <button type="submit" class="button primary make-submit" aria-disabled={isSaving}>
          {isSending
            ? t.make.sendingShare({ percent: Math.floor(sentShare * 100) })
            : isSaving
              ? t.make.saving
              : t.make.save}
        </button>
        <div class="row edit-other">
          <a class="button" href={hrefOf('play', opened.address)}>
            {t.make.cancel}
          </a>
          <Delete opened={opened} />
        </div>
      </div>
    </form>
  );
}

function withTexts(submission: ReturnType<KindForm['submission']>): typeof submission {
  if ('missing' in submission) return submission;
  const texts = { title: title.value.trim(), author: author.value.trim(), message: message.value.trim() };
  return { ...submission, options: { ...submission.options, ...texts } };
}

/** Only what was touched, so that whatever the form cannot show is kept. A new source takes all of the kind's fields. */
function changeBetween(first: Submission, now: Submission): Change {
  const source = now.source === first.source ? undefined : now.source;
  const isSent = ([name, value]: [string, unknown]): boolean =>
    (source !== undefined && !(DEDICATION_KEYS as string[]).includes(name)) ||
    JSON.stringify(value) !== JSON.stringify(first.options[name]);
  const sent = Object.entries(now.options).filter(isSent);
  return { source, changes: Object.fromEntries(sent.map(([name, value]) => [name, value ?? null])) };
}

/** So that the puzzle is opened afresh. Its moves are saved already. */
function forgetGame({ address }: OpenedPuzzle): void {
  if (currentGame.peek()?.opened.address === address) currentGame.value = undefined;
  refresh();
}

function Delete({ opened }: { opened: OpenedPuzzle }): VNode {
  const [isAsking, setAsking] = useState(false);
  const [isDeleting, run] = useBusy();

  async function remove(): Promise<void> {
    setAsking(false);
    const undo = await backendPart('editing').remove(opened.address);
    forgetGame(opened);
    markUnfinished(opened, false);
    redirect(hrefOf('gallery'));
    showNotice(
      t.make.deleted({ title: titleOf(opened.puzzle) }),
      undo && {
        label: t.make.undo,
        run: () => undo().then(refresh, (error) => report(error, t.make.notRestored)),
      },
    );
  }

  return (
    <>
      <button
        type="button"
        class="button danger"
        aria-busy={isDeleting}
        onClick={() => setAsking(!isDeleting)}
      >
        <Icon name="trash" /> {t.make.deletePuzzle}
      </button>
      {isAsking && (
        <Dialog
          alert
          title={t.make.askDelete({ title: titleOf(opened.puzzle) })}
          onClose={() => setAsking(false)}
        >
          <div class="stack">
            <p>{whatDeletingMeans()}</p>
            <div class="row">
              <button type="button" class="button" onClick={() => setAsking(false)}>
                {t.make.keep}
              </button>
              <button
                type="button"
                class="button danger"
                onClick={() => run(() => attempt(remove(), t.make.notDeleted))}
              >
                {t.make.delete}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

function whatDeletingMeans(): string {
  if (backend.site) return t.make.deletingOnSite;
  return backend.hasServer ? t.make.deletingAtHome : t.make.deletingInBrowser;
}
