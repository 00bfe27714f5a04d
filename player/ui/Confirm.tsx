import type { VNode } from 'preact';
import { Dialog } from './Dialog.tsx';
import { t } from './language/messages.ts';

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
