/** @needs server */

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { backendPart } from '../../backend/connect.ts';
import { t } from '../../ui/language/messages.ts';
import './site.css';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { linkTo } from '../../share/links.ts';
import { useCurrent } from '../../ui/async.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { hrefOf, redirect } from '../../ui/route.ts';
import { PuzzleControls } from './ManagedPuzzles.tsx';
import { CommentForm, Comments, Scores } from './Posts.tsx';

/** Under each game on a site: its link, what its maker may do, and its comments. */
export function PuzzlePanel({ opened: { address, puzzle } }: { opened: OpenedPuzzle }): VNode {
  const site = backendPart('site');
  const { value: listing } = useCurrent(() => site.listing(address), [address]);

  const [areScoresShown, setScoresShown] = useState(false);

  return (
    <div class="page puzzle-panel">
      <PuzzleComments address={address} />
      <section class="card stack" aria-labelledby="sharing-heading">
        <h2 id="sharing-heading">{t.site.passItOn}</h2>
        <CopyLink label={t.site.anyoneCanPlay} url={linkTo(address)} />
        {listing?.mayManage && (
          <PuzzleControls
            address={address}
            title={titleOf(puzzle)}
            listing={listing}
            onDeleted={() => redirect(hrefOf('gallery'))}
          />
        )}
        {site.isOwner.value && (
          <details class="disclosure" onToggle={(event) => setScoresShown(event.currentTarget.open)}>
            <summary>{t.site.deleteScores}</summary>
            {areScoresShown && <Scores address={address} />}
          </details>
        )}
      </section>
    </div>
  );
}

/** Where comments are closed, it shows only those that there are. */
function PuzzleComments({ address }: { address: string }): VNode | null {
  const site = backendPart('site');
  const feed = site.comments(address);
  const isOwner = site.isOwner.value;
  const { value: shown } = useCurrent(async () => {
    const mayPost = isOwner || (await site.status()).commentsOpen;
    return { mayPost, isNeeded: mayPost || (await feed.read()).items.length > 0 };
  }, [address, isOwner]);
  if (!shown?.isNeeded) return null;
  return (
    <section class="card stack" aria-labelledby="comments-heading">
      <h2 id="comments-heading">{t.site.comments}</h2>
      {shown.mayPost && (
        <CommentForm
          feed={feed}
          label={t.site.addComment}
          action={t.site.post}
          confirmation={t.site.posted}
        />
      )}
      <Comments feed={feed} empty={t.site.noComments} />
    </section>
  );
}
