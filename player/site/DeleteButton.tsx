import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../errors/report.ts';
import { announce } from '../ui/announce.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';

interface DeleteButtonProps {
  remove(): Promise<unknown>;
  /** Finishes "Delete …", such as "the comment by Ana". */
  what: string;
  warning?: string;
  /** The visible text; without it the button shows only its icon. */
  label?: string;
  onDeleted(): void;
}

export function DeleteButton({ remove, what, warning = '', label, onDeleted }: DeleteButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);

  async function confirm(): Promise<void> {
    setAsking(false);
    if (!(await attempt(remove(), 'That could not be deleted'))) return;
    announce('Deleted');
    onDeleted();
  }

  return (
    <>
      <button
        type="button"
        class={label ? 'button danger' : 'button quiet square danger'}
        aria-label={label ? undefined : `Delete ${what}`}
        onClick={() => setAsking(true)}
      >
        <Icon name="trash" />
        {label}
      </button>
      {isAsking && (
        <Dialog alert title={`Delete ${what}?`} onClose={() => setAsking(false)}>
          <div class="stack">
            <p>{warning} This cannot be undone.</p>
            <div class="row">
              <button type="button" class="button" onClick={() => setAsking(false)}>
                Keep it
              </button>
              <button type="button" class="button danger" onClick={confirm}>
                Delete
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
