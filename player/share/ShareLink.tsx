import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fitsInLink } from '../../schema/kinds/kinds.ts';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { Checkbox } from '../ui/Checkbox.tsx';
import { CopyLink } from '../ui/CopyLink.tsx';
import { isLoopback } from '../ui/route.ts';
import { gameLinkAddress } from './game-link.ts';
import { embedSnippet, linkTo, playerLinkTo } from './links.ts';
import { QrCode } from './QrCode.tsx';

/** Some chat and mail programs cut a link that is longer. */
const SAFE_LENGTH = 2000;

/** Whether the site holds the puzzle, so that its address means something in another browser. */
function isOnSite({ fromDisk, isOnlyInBrowser }: OpenedPuzzle): boolean {
  return !fromDisk && !isOnlyInBrowser;
}

export function hasLink(opened: OpenedPuzzle): boolean {
  return isOnSite(opened) || fitsInLink(opened.puzzle);
}

/** A puzzle's link, its QR code, and the snippet that embeds it. Only for one that `hasLink`. */
export function ShareLink({ opened }: { opened: OpenedPuzzle }): VNode {
  const { puzzle } = opened;
  const [asGift, setAsGift] = useState(false);
  const [isWhole, setWhole] = useState(!isOnSite(opened));
  const address = isWhole ? gameLinkAddress(puzzle) : opened.address;
  const url = isWhole ? playerLinkTo(address, asGift) : linkTo(address, asGift);
  return (
    <>
      <CopyLink label="Link" url={url} />
      {isLoopback() && (
        <p class="muted">
          This link works only on this computer, until the puzzle is on a site that others can reach.
        </p>
      )}
      {url.length > SAFE_LENGTH && (
        <p class="muted">Some apps cut a link this long. If it does not open, send a file.</p>
      )}
      <div>
        <Checkbox checked={asGift} onChange={setAsGift}>
          Open it as a gift, with no form or scores
        </Checkbox>
        {fitsInLink(puzzle) && isOnSite(opened) && (
          <Checkbox checked={isWhole} onChange={setWhole}>
            Put the whole game in the link
          </Checkbox>
        )}
      </div>
      {isWhole && (
        <p class="muted">
          The link holds the whole game, so it works even if the site does not have this puzzle.
        </p>
      )}
      <QrCode url={url} />
      <details class="share-embed">
        <summary>Put it in a web page</summary>
        <div class="stack">
          <CopyLink label="HTML to paste" url={embedSnippet(address, titleOf(puzzle))} />
          <p class="muted">It shows the board alone, and tells your page when it is solved.</p>
        </div>
      </details>
    </>
  );
}
