import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { backendPart } from '../backend/connect.ts';
import './site.css';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { absoluteUrl, hrefOf, redirect } from '../ui/route.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { CommentForm } from './CommentForm.tsx';
import { siteRevision } from './changes.ts';
import { Comments, Scores } from './Posts.tsx';
import { PuzzleControls } from './PuzzleControls.tsx';

/** Under each game on a site: its link, what its maker may do, and its comments. */
export function PuzzlePanel({ opened: { address, puzzle } }: { opened: OpenedPuzzle }): VNode {
  const site = backendPart('site');
  const { value: listing } = useLoaded(() => site.listing(address), [address, siteRevision.value]);
  const comments = site.comments(address);
  const [areScoresShown, setScoresShown] = useState(false);

  return (
    <div class="page puzzle-panel">
      <section class="card stack" aria-labelledby="comments-heading">
        <h2 id="comments-heading">Comments</h2>
        <CommentForm
          feed={comments}
          label="Add a comment"
          action="Post"
          confirmation="Your comment is posted."
        />
        <Comments feed={comments} empty="No comments yet." />
      </section>
      <section class="card stack" aria-labelledby="sharing-heading">
        <h2 id="sharing-heading">Pass it on</h2>
        <CopyLink label="Anyone with this link can play" url={absoluteUrl(hrefOf('play', address))} />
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
            <summary>Delete scores</summary>
            {areScoresShown && <Scores address={address} />}
          </details>
        )}
      </section>
    </div>
  );
}
