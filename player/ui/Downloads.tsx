import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../schema/errors.ts';
import { coded } from '../../schema/messages/coded.ts';
import type { Download } from '../backend/backend.ts';
import { attempt } from './errors.ts';
import { Icon } from './Icon.tsx';
import { t } from './language/messages.ts';
import { saveFile } from './save-file.ts';
import { useBusy } from './use-busy.ts';

/** A button for each file. The first is the gift, which can also go to the system's share sheet. */
export function Downloads({ downloads }: { downloads: Download[] }): VNode {
  const [gift] = downloads;
  // Browsers pass a page to the share sheet, but no zip.
  const canSend = navigator.canShare?.({ files: [new File([' '], 'gift.html', { type: 'text/html' })] });
  return (
    <>
      {gift && canSend && <SendButton gift={gift} />}
      {downloads.map((download) => (
        <DownloadButton key={download.format} download={download} isPrimary={download === gift && !canSend} />
      ))}
    </>
  );
}

/** Not a plain link, because a page never hears that one of those has failed. */
function DownloadButton({ download, isPrimary }: { download: Download; isPrimary: boolean }): VNode {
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
      {download.format === 'gift' ? t.share.giftFile : t.share.pack}
    </button>
  );
}

/** A share sheet opens only just after a tap. If packing takes longer than that, the file waits for a second one. */
function SendButton({ gift }: { gift: Download }): VNode {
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
