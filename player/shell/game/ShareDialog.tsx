import type { VNode } from 'preact';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { absoluteUrl, hrefOf, isLoopback } from '../../ui/route.ts';

export function ShareDialog({ opened, onClose }: { opened: OpenedPuzzle; onClose(): void }): VNode {
  const downloads = backend.downloads(opened);
  const isOnlyHere = location.protocol === 'file:' || isLoopback();
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <div class="stack">
        {downloads.length > 0 && (
          <p>
            The gift file holds the whole game. Send it by mail or chat: it opens with a double-click, and
            needs no internet.
          </p>
        )}
        {downloads.map(({ label, url }, index) => (
          <a key={url} class={index === 0 ? 'button primary' : 'button'} href={url} download>
            <Icon name="download" />
            {label}
          </a>
        ))}
        <CopyLink label="Link" url={absoluteUrl(hrefOf('play', opened.address))} />
        {isOnlyHere && (
          <p class="muted">This link works only on this computer. To give the puzzle away, send the file.</p>
        )}
      </div>
    </Dialog>
  );
}
