// The buttons that hand a link or a file to the system's share sheet, or save a file.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../schema/errors.ts';
import { coded } from '../../schema/messages/coded.ts';
import type { Download } from '../backend/backend.ts';
import { attempt } from '../errors.ts';
import { useBusy } from '../ui/async.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/language/messages.ts';
import { saveFile } from '../ui/save-file.ts';

/** Browsers pass a page to the share sheet, but no zip. */
export function canSendFile(): boolean {
  return navigator.canShare?.({ files: [new File([' '], 'gift.html', { type: 'text/html' })] }) === true;
}

export function SendLinkButton({ url }: { url: string }): VNode {
  const send = (): Promise<void> =>
    navigator.share({ url }).catch(({ name }: Error) => {
      // A second tap while the sheet is open is no failure either.
      if (name !== 'AbortError' && name !== 'InvalidStateError') throw new InputError(coded('linkNotShared'));
    });
  return (
    <button type="button" class="button primary" onClick={() => attempt(send(), t.share.notSent)}>
      <Icon name="share" />
      {t.share.sendLink}
    </button>
  );
}

/** Not a plain link, because a page never hears that one of those has failed. */
export function DownloadButton({ download, isPrimary }: { download: Download; isPrimary?: boolean }): VNode {
  const [isBusy, run] = useBusy();
  const save = (): Promise<boolean> => attempt(download.build().then(saveFile), t.share.notDownloaded);
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-busy={isBusy}
      onClick={() => run(save)}
    >
      <Icon name="download" />
      {{ gift: t.share.giftFile, zip: t.share.pack, scorm: t.share.scorm }[download.format]}
    </button>
  );
}

/** A share sheet opens only just after a tap. If packing takes longer than that, the file waits for a second one. */
export function SendFileButton({ gift }: { gift: Download }): VNode {
  const [isBusy, run] = useBusy();
  const [waiting, setWaiting] = useState<File>();

  async function send(): Promise<void> {
    const file = waiting ?? (await gift.build());
    setWaiting(undefined);
    await navigator.share({ files: [file] }).catch(({ name }: Error) => {
      if (name === 'NotAllowedError' && !waiting) setWaiting(file);
      // Only the person closing the sheet is no failure.
      else if (name !== 'AbortError') throw new InputError(coded('notShared'));
    });
  }

  return (
    <button
      type="button"
      class="button primary"
      aria-busy={isBusy}
      onClick={() => run(() => attempt(send(), t.share.notSent))}
    >
      <Icon name="share" />
      {waiting ? t.share.sendPacked : t.share.send}
    </button>
  );
}
