import type { VNode } from 'preact';
import type { Download, OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { attempt } from '../../errors/report.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { absoluteUrl, hrefOf, isLoopback } from '../../ui/route.ts';
import { saveFile } from '../../ui/save-file.ts';
import { useBusy } from '../../ui/use-busy.ts';

export function ShareDialog({ opened, onClose }: { opened: OpenedPuzzle; onClose(): void }): VNode {
  const downloads = backend.downloads(opened);
  const isOnlyHere = location.protocol === 'file:' || isLoopback();
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <div class="stack">
        {downloads.length > 0 && (
          <>
            <p>
              The gift file holds the whole game. Send it by mail or chat: it opens with a double-click, and
              needs no internet.
            </p>
            <p>
              <strong>An iPhone or iPad only previews a gift file, and cannot play it.</strong>{' '}
              {isOnlyHere
                ? 'For those, export the puzzle as a site and send its link.'
                : 'For those, send the link below.'}
            </p>
          </>
        )}
        {downloads.map((download, index) => (
          <DownloadButton key={download.label} download={download} isPrimary={index === 0} />
        ))}
        <CopyLink label="Link" url={absoluteUrl(hrefOf('play', opened.address))} />
        {isOnlyHere && (
          <p class="muted">
            {downloads.length > 0
              ? 'This link works only on this computer. To give the puzzle away, send the file.'
              : 'This link works only on this computer, until the site is on a web host.'}
          </p>
        )}
      </div>
    </Dialog>
  );
}

/** Not a plain link, because a page never hears that one of those has failed. */
function DownloadButton({ download, isPrimary }: { download: Download; isPrimary: boolean }): VNode {
  const [isBusy, run] = useBusy();
  const save = (): Promise<boolean> =>
    attempt(download.build().then(saveFile), 'That could not be downloaded');
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-busy={isBusy}
      onClick={() => run(save)}
    >
      <Icon name="download" />
      {download.label}
    </button>
  );
}
