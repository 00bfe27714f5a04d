import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useBusy } from '../../ui/async.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { changeSite } from './changes.ts';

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
