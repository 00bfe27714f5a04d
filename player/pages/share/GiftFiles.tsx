import type { VNode } from 'preact';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { Downloads } from '../../ui/Downloads.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { hrefOf, isLoopback } from '../../ui/route.ts';
import { hasLink } from './ShareLink.tsx';

/** The files to give away, if this backend packs any, the sender's preview, and what reaches an iPhone. */
export function GiftFiles({ opened }: { opened: OpenedPuzzle }): VNode {
  const downloads = backend.downloads(opened);
  return (
    <>
      <Downloads downloads={downloads} />
      <PreviewLink address={opened.address} />
      {downloads.length > 0 ? (
        <p>
          <strong>{t.share.notOnIphone}</strong> {wayToIphone(opened)}
        </p>
      ) : (
        !isLoopback() && <p>{t.share.linkWorksAnywhere}</p>
      )}
    </>
  );
}

export function PreviewLink({ address }: { address: string }): VNode {
  return (
    <a class="button" href={hrefOf('gift', address, { preview: '' })}>
      <Icon name="image" /> {t.share.preview}
    </a>
  );
}

function wayToIphone(opened: OpenedPuzzle): string {
  if (!hasLink(opened)) {
    return t.share.sendPack;
  }
  return isLoopback() ? t.share.needsSite : t.share.sendLink;
}
