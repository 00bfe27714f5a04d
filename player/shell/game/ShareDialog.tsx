import type { VNode } from 'preact';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Downloads } from '../../ui/Downloads.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { absoluteUrl, hrefOf, isLoopback } from '../../ui/route.ts';

const PrintForm = lazy(async () => (await import('../../print/PrintForm.tsx')).PrintForm);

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
              {opened.isOnlyInBrowser
                ? 'For those, send the puzzle pack, which opens with Load in this site’s gallery.'
                : isOnlyHere
                  ? 'For those, export the puzzle as a site and send its link.'
                  : 'For those, send the link below.'}
            </p>
          </>
        )}
        <Downloads downloads={downloads} />
        {!opened.isOnlyInBrowser && (
          <CopyLink label="Link" url={absoluteUrl(hrefOf('play', opened.address))} />
        )}
        {isOnlyHere && !opened.isOnlyInBrowser && (
          <p class="muted">
            {downloads.length > 0
              ? 'This link works only on this computer. To give the puzzle away, send the file.'
              : 'This link works only on this computer, until the site is on a web host.'}
          </p>
        )}
        {!backend.launch.gift && <PrintForm opened={opened} />}
      </div>
    </Dialog>
  );
}
