/** @needs site */

import type { VNode } from 'preact';
import type { OpenedPuzzle, PuzzleCard } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { huntAt, openAddress } from '../backend/open-address.ts';
import { useLoaded } from '../ui/async.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { t } from '../ui/language/messages.ts';
import { hrefOf } from '../ui/route.ts';
import { Embedding } from './Embedding.tsx';
import { linkTo } from './links.ts';
import { PrintForm } from './print/PrintForm.tsx';
import { PuzzleWays, Ways } from './Ways.tsx';

export function ShareDialog({ opened, onClose }: { opened: OpenedPuzzle; onClose(): void }): VNode {
  return (
    <Dialog grows title={t.share.title} onClose={onClose}>
      <div class="stack">
        <PuzzleWays opened={opened} />
        <PrintForm opened={opened} />
      </div>
    </Dialog>
  );
}

/** Shares what a gallery's card stands for, with no game started. */
export function ShareCard({
  card,
  onClose,
}: {
  card: Pick<PuzzleCard, 'address' | 'title' | 'count'>;
  onClose(): void;
}): VNode | null {
  const { address, count } = card;
  const { value: dialog } = useLoaded(async () => {
    if (count === undefined) return <ShareDialog opened={await openAddress(address)} onClose={onClose} />;
    const course = await (await huntAt(address)).sender?.course();
    return (
      <Dialog grows title={t.share.huntTitle} onClose={onClose}>
        <div class="stack">
          <Ways
            url={linkTo(address, true)}
            downloads={(course && backend.huntDownloads?.(course)) ?? []}
            preview={course && hrefOf('gift', address, { preview: '' })}
          >
            <Embedding address={address} title={card.title || t.parcel.hunt} />
          </Ways>
        </div>
      </Dialog>
    );
  }, [address]);
  return dialog ?? null;
}
