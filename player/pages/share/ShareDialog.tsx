/** @needs site */

import type { VNode } from 'preact';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/language/messages.ts';
import { PrintForm } from '../print/PrintForm.tsx';
import { GiftFiles } from './GiftFiles.tsx';
import { hasLink, ShareLink } from './ShareLink.tsx';

export function ShareDialog({ opened, onClose }: { opened: OpenedPuzzle; onClose(): void }): VNode {
  const hasFiles = backend.downloads(opened).length > 0;
  return (
    <Dialog title={t.share.title} onClose={onClose}>
      <div class="stack">
        {hasFiles && <p>{t.share.giftFileNote}</p>}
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
