// What the pages of a site share: the controls that change it, and the links between them.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { backendPart } from '../../backend/connect.ts';
import { attempt } from '../../errors.ts';
import { useBusy } from '../../ui/async.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { refresh } from '../../ui/refresh.ts';
import './site.css';
import { hrefOf } from '../../ui/route.ts';

const REFRESH_MILLISECONDS = 30_000;

/** As `attempt`. One change reaches far: deleting a puzzle takes its comments, scores and disk space too. */
export async function changeSite(work: Promise<unknown>, failureTitle: string): Promise<boolean> {
  const isDone = await attempt(work, failureTitle);
  if (isDone) refresh();
  return isDone;
}

/** Follows what other people do, for as long as the component is in view. */
export function useRefreshing(): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}

interface SwitchProps {
  /** What the server said last. It is a new object at each answer. */
  answer: object;
  isOn: boolean;
  save(isOn: boolean): Promise<unknown>;
  children: ComponentChildren;
}

/** A checkbox that the server keeps. It changes at once, and then follows whatever the server says. */
export function Switch({ answer, isOn, save, children }: SwitchProps): VNode {
  const [wanted, setWanted] = useState<boolean>();
  const [unsaved, setUnsaved] = useState(0);
  // In turn, so that the last of several quick clicks is the one that stays.
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  useLayoutEffect(() => {
    if (unsaved === 0) setWanted(undefined);
  }, [answer]);

  function change(next: boolean): void {
    setWanted(next);
    setUnsaved((count) => count + 1);
    saving.current = saving.current.then(async () => {
      if (!(await changeSite(save(next), t.site.notChanged))) setWanted(undefined);
      setUnsaved((count) => count - 1);
    });
  }

  return (
    <div class="row">
      <Checkbox checked={wanted ?? isOn} onChange={change}>
        {children}
      </Checkbox>
      {unsaved > 0 && (
        <small class="busy-note" aria-busy="true">
          {t.site.saving}
        </small>
      )}
    </div>
  );
}

interface DeleteButtonProps {
  remove(): Promise<unknown>;
  /** The button's text, such as "Delete the comment by Ana". Without `showsName`, only a screen reader gets it. */
  name: string;
  showsName?: boolean;
  question: string;
  warning?: string;
  onDeleted?(): void;
}

export function DeleteButton({
  remove,
  name,
  showsName,
  question,
  warning,
  onDeleted,
}: DeleteButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const [isDeleting, run] = useBusy();

  async function confirm(): Promise<void> {
    setAsking(false);
    // Before the rest of the page reads the site again, so that none of it asks for what has gone.
    if (await changeSite(remove().then(onDeleted), t.site.notDeleted)) announce(t.site.deleted);
  }

  return (
    <>
      <button
        type="button"
        class={showsName ? 'button danger' : 'button quiet square danger'}
        aria-label={showsName ? undefined : name}
        aria-busy={isDeleting}
        onClick={() => setAsking(!isDeleting)}
      >
        <Icon name="trash" />
        {showsName && name}
      </button>
      {isAsking && (
        <Dialog alert title={question} onClose={() => setAsking(false)}>
          <div class="stack">
            <p>
              {warning} {t.site.cannotUndo}
            </p>
            <div class="row">
              <button type="button" class="button" onClick={() => setAsking(false)}>
                {t.site.keep}
              </button>
              <button type="button" class="button danger" onClick={() => run(confirm)}>
                {t.site.delete}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function SiteNav({ current }: { current?: string }): VNode {
  const pages = [
    backendPart('site').isOwner.value
      ? { name: 'owner', label: t.site.manage }
      : { name: 'mine', label: t.site.yourPuzzles },
    { name: 'faq', label: t.site.faq },
    { name: 'feedback', label: t.site.feedback },
  ];
  return (
    <nav class="row site-nav" aria-label={t.shell.thisSite}>
      {pages.map(({ name, label }) => (
        <a
          key={name}
          class="button quiet"
          href={hrefOf('site', name)}
          aria-current={name === current ? 'page' : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
