// The ways to send a puzzle or a hunt: the best one first, and the rest under one heading.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fitsInLink } from '../../schema/kinds/kinds.ts';
import { opensAsGift, titleOf } from '../../schema/puz/puzzle.ts';
import type { Download, OpenedPuzzle } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { gameLinkAddress } from '../backend/game-link.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/language/messages.ts';
import { QrCode } from '../ui/QrCode.tsx';
import { hrefOf, isLoopback } from '../ui/route.ts';
import { Embedding } from './Embedding.tsx';
import { linkTo, playerLinkTo } from './links.ts';
import { canSendFile, DownloadButton, SendFileButton, SendLinkButton } from './sending.tsx';
import './share.css';

/** Some chat and mail programs cut a link that is longer. */
const SAFE_LENGTH = 2000;

interface WaysProps {
  url?: string;
  /** What changes the link. */
  linkChoices?: ComponentChildren;
  /** The gift first. */
  downloads: Download[];
  /** Where the sender's preview is. */
  preview?: string;
  /** More for the end. */
  children?: ComponentChildren;
}

/** A link opens on every device, so it leads wherever others can reach it. Otherwise the gift file does. */
export function Ways({ url, linkChoices, downloads, preview, children }: WaysProps): VNode {
  const [gift, ...packs] = downloads;
  // Decided once, so that a choice which lengthens the link moves nothing.
  const [linkLeads] = useState(
    () => url !== undefined && (!gift || (!isLoopback() && url.length <= SAFE_LENGTH)),
  );
  const canSendLink = linkLeads && 'share' in navigator && !isLoopback();
  const link = url && (
    <>
      {canSendLink && <SendLinkButton url={url} />}
      <CopyLink label={t.share.link} url={url} isPrimary={linkLeads && !canSendLink} />
      <p class="muted">{describeLink(url)}</p>
    </>
  );
  const canSend = canSendFile();
  return (
    <>
      {linkLeads && link}
      {!linkLeads && gift && (
        <>
          {canSend ? <SendFileButton gift={gift} /> : <DownloadButton download={gift} isPrimary />}
          <p class="muted">
            {t.share.giftFileNote}{' '}
            {backend.hasServer && !backend.site ? t.share.iphoneNeedsSite : t.share.iphoneOpensHere}
          </p>
        </>
      )}
      {preview && <PreviewLink href={preview} />}
      <details class="share-more">
        <summary>{t.share.moreWays}</summary>
        <div class="stack">
          {!linkLeads && link}
          {linkChoices}
          {url && <QrCode url={url} />}
          {gift && (linkLeads || canSend) && <DownloadButton download={gift} />}
          {packs.map((pack) => (
            <DownloadButton key={pack.format} download={pack} />
          ))}
          {children}
        </div>
      </details>
    </>
  );
}

export function PreviewLink({ href }: { href: string }): VNode {
  return (
    <a class="button" href={href}>
      <Icon name="image" /> {t.share.preview}
    </a>
  );
}

function describeLink(url: string): string {
  if (isLoopback()) return t.share.onlyHere;
  return url.length > SAFE_LENGTH ? t.share.longLink : t.share.linkWorksAnywhere;
}

export function PuzzleWays({ opened }: { opened: OpenedPuzzle }): VNode {
  const { puzzle } = opened;
  // Whether the site holds the puzzle, so that its address means something in another browser.
  const isOnSite = !opened.fromDisk && !opened.isOnlyInBrowser;
  const [asGift, setAsGift] = useState(opensAsGift(puzzle));
  const [isWhole, setWhole] = useState(!isOnSite);
  const ways = {
    downloads: backend.downloads(opened),
    preview: hrefOf('gift', opened.address, { preview: '' }),
  };
  if (!isOnSite && !fitsInLink(puzzle)) return <Ways {...ways} />;

  const address = isWhole ? gameLinkAddress(puzzle) : opened.address;
  const choices = (
    <div>
      <Checkbox checked={asGift} onChange={setAsGift}>
        {t.share.asGift}
      </Checkbox>
      {fitsInLink(puzzle) && isOnSite && (
        <Checkbox checked={isWhole} onChange={setWhole}>
          {t.share.wholeGame}
        </Checkbox>
      )}
      {isWhole && <p class="muted">{t.share.wholeGameNote}</p>}
    </div>
  );
  return (
    <Ways
      {...ways}
      url={isWhole ? playerLinkTo(address, asGift) : linkTo(address, asGift, puzzle)}
      linkChoices={choices}
    >
      <Embedding address={address} title={titleOf(puzzle)} isDated={Boolean(opened.day)} />
    </Ways>
  );
}
