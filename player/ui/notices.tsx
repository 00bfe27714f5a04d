import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './Icon.tsx';
import { t } from './language/messages.ts';
import { route } from './route.ts';

// Notices appear in one place, over the top bar, so that they move nothing and never cover a board.

export interface Notice {
  text: string;
  action?: { label: string; onClick(): void };
  isProblem?: boolean;
  onDismiss?(): void;
}

/** Oldest first. Each is a ref, so that its action is that of the latest render. */
const notices = signal<{ current: Notice | undefined }[]>([]);

function remove(entry: unknown): void {
  notices.value = notices.peek().filter((other) => other !== entry);
}

/** Shows a notice for as long as the component gives it, or until the player dismisses it. */
export function useNotice(notice: Notice | undefined): void {
  const entry = useRef(notice);
  entry.current = notice;
  useLayoutEffect(() => {
    if (!notice) return undefined;
    notices.value = [...notices.peek(), entry];
    return () => remove(entry);
  }, [notice?.text, notice?.action?.label]);
}

/**
 * Shows a notice about what has led to this page, until the page is left or its action has been done. A notice that
 * went at the tap would invite a reload in the middle of that work.
 */
export function showNotice(text: string, action?: { label: string; run(): Promise<void> }): void {
  const page = route.peek();
  const stop = route.subscribe((now) => now !== page && leave());
  let isTaken = false;
  function onClick(): void {
    if (!isTaken) void action?.run().finally(leave);
    isTaken = true;
  }
  const entry = { current: { text, action: action && { label: action.label, onClick } } };
  function leave(): void {
    stop();
    remove(entry);
  }
  notices.value = [...notices.peek(), entry];
}

/** The latest notice. An earlier one that still holds comes back when this one has gone. */
export function NoticeArea(): VNode {
  const entry = notices.value.at(-1);
  const notice = entry?.current;
  function dismiss(): void {
    remove(entry);
    notice?.onDismiss?.();
  }
  return (
    <div class="notices" role="alert">
      {notice && (
        <div key={notice.text} class={notice.isProblem ? 'notice' : 'game-notice'}>
          <p class="cause">{notice.text}</p>
          {notice.action && (
            <button type="button" class="button" onClick={() => entry.current?.action?.onClick()}>
              {notice.action.label}
            </button>
          )}
          <button type="button" class="button quiet square" aria-label={t.shell.dismiss} onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

export const announcement: Signal<string> = signal('');

/** Has a screen reader say `text`. */
export function announce(text: string): void {
  // A live region stays silent unless its text changes.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
