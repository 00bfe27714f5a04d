import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './Icon.tsx';
import { t } from './language/messages.ts';

/** How many dialogs cover the page. */
export const openDialogs: Signal<number> = signal(0);

/** There the title takes the first focus, since a focused field would bring up a keyboard over the dialog. */
const IS_TOUCH = matchMedia('(pointer: coarse)').matches;

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Some of its content comes late. It hangs from the top, so that its buttons stay where they are. */
  grows?: boolean;
  /** An alert interrupts; a screen reader reads it at once. */
  alert?: boolean;
  /** Escape or the close button was pressed: stop rendering the dialog. */
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, grows, alert, onClose, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      // Closing, rather than just removing it, hands focus back to where it was.
      dialog?.close();
      // A dialog that opened by itself has nowhere to hand it.
      if (document.activeElement === document.body || dialog?.contains(document.activeElement))
        document.querySelector('main')?.focus({ preventScroll: true });
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog${wide ? ' wide' : ''}${grows ? ' grows' : ''}`}
      role={alert ? 'alertdialog' : undefined}
      aria-labelledby={id}
      onCancel={onClose}
    >
      <h2 id={id} class="dialog-title" tabIndex={IS_TOUCH ? -1 : undefined}>
        {title}
      </h2>
      {children}
      <button
        type="button"
        class="button quiet square dialog-close"
        aria-label={t.shell.close}
        onClick={onClose}
      >
        <Icon name="close" />
      </button>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** What would follow. */
  children: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before a game is given up. The safe answer comes first, and so has the focus. */
export function Confirm({ title, children, action, onConfirm, onClose }: ConfirmProps): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <button type="button" class="button primary" onClick={onClose}>
          {t.controls.keepPlaying}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
