import type { VNode } from 'preact';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { PrintForm } from '../print/PrintForm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { GiftFiles } from './GiftFiles.tsx';
import { hasLink, ShareLink } from './ShareLink.tsx';

export function ShareDialog({ opened, onClose }: { opened: OpenedPuzzle; onClose(): void }): VNode {
  const hasFiles = backend.downloads(opened).length > 0;
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <div class="stack">
        {hasFiles && (
          <p>The gift file holds the whole game. Send it by mail or chat: it needs no internet.</p>
        )}
        <GiftFiles opened={opened} />
        {hasLink(opened) && (
          <div class="stack share-part">
            <ShareLink opened={opened} />
          </div>
        )}
        <PrintForm opened={opened} />
      </div>
    </Dialog>
  );
}
