import type { VNode } from 'preact';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { Downloads } from '../ui/Downloads.tsx';
import { Icon } from '../ui/Icon.tsx';
import { hrefOf, isLoopback } from '../ui/route.ts';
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
          <strong>An iPhone or iPad only previews a gift file, and cannot play it.</strong>{' '}
          {wayToIphone(opened)}
        </p>
      ) : (
        !isLoopback() && <p>The link works on every phone, tablet and computer, an iPhone or iPad too.</p>
      )}
    </>
  );
}

export function PreviewLink({ address }: { address: string }): VNode {
  return (
    <a class="button" href={hrefOf('gift', address, { preview: '' })}>
      <Icon name="image" /> Preview the gift
    </a>
  );
}

function wayToIphone(opened: OpenedPuzzle): string {
  if (!hasLink(opened)) {
    return 'For those, send the puzzle pack and this site’s address. They save the pack, open the site’s gallery, and choose “Load a puzzle pack”.';
  }
  return isLoopback()
    ? 'Those need a link: export the puzzle as a site, and put that on a web host.'
    : 'For those, send the link below, or let them scan its code.';
}
