import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fitsInLink } from '../../../schema/kinds/kinds.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { t } from '../../ui/language/messages.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { isLoopback } from '../../ui/route.ts';
import { gameLinkAddress } from './game-link.ts';
import { embedSnippet, linkTo, playerLinkTo } from './links.ts';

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
      <CopyLink label={t.share.link} url={url} />
      {isLoopback() && <p class="muted">{t.share.onlyHere}</p>}
      {url.length > SAFE_LENGTH && <p class="muted">{t.share.longLink}</p>}
      <div>
        <Checkbox checked={asGift} onChange={setAsGift}>
          {t.share.asGift}
        </Checkbox>
        {fitsInLink(puzzle) && isOnSite(opened) && (
          <Checkbox checked={isWhole} onChange={setWhole}>
            {t.share.wholeGame}
          </Checkbox>
        )}
      </div>
      {isWhole && <p class="muted">{t.share.wholeGameNote}</p>}
      <QrCode url={url} />
      <details class="share-embed">
        <summary>{t.share.embed}</summary>
        <div class="stack">
          <CopyLink label={t.share.html} url={embedSnippet(address, titleOf(puzzle))} />
          <p class="muted">{t.share.embedNote}</p>
        </div>
      </details>
    </>
  );
}
