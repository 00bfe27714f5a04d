import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './site.css';
import type { Comment, ListingAnswer } from '../../schema/api/site.ts';
import { puzzleUrl } from '../../schema/api/urls.ts';
import { titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { isOwner } from '../backend/http/backend.ts';
import { request } from '../backend/http/request.ts';
import { absoluteUrl, hrefOf, redirect } from '../shell/route.ts';
import { announce } from '../ui/announce.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { CommentForm } from './CommentForm.tsx';
import { Comments, Scores } from './Posts.tsx';
import { PuzzleControls } from './PuzzleControls.tsx';
import { useFeed } from './use-feed.ts';

/** Under each game on a site: its link, what its maker may do, and its comments. */
export function PuzzlePanel({ opened: { address, puzzle } }: { opened: OpenedPuzzle }): VNode {
  const url = puzzleUrl(address);
  const { value: listing } = useLoaded(() => request<ListingAnswer>(`${url}/listing`), [url]);
  const comments = useFeed<Comment>(`${url}/comments`);
  const [areScoresShown, setScoresShown] = useState(false);

  function posted(): void {
    announce('Comment posted');
    comments.refresh();
  }

  return (
    <div class="page puzzle-panel">
      <section class="card stack" aria-labelledby="comments-heading">
        <h2 id="comments-heading">Comments</h2>
        <CommentForm url={`${url}/comments`} label="Add a comment" action="Post" onSent={posted} />
        <Comments feed={comments} empty="No comments yet." />
      </section>
      <section class="card stack" aria-labelledby="sharing-heading">
        <h2 id="sharing-heading">Pass it on</h2>
        <CopyLink label="Anyone with this link can play" url={absoluteUrl(hrefOf('play', address))} />
        {listing?.mayManage && (
          <PuzzleControls
            address={address}
            title={titleOf(puzzle)}
            listed={listing.listed}
            onDeleted={() => redirect(hrefOf('gallery'))}
          />
        )}
        {isOwner.value && (
          <details class="disclosure" onToggle={(event) => setScoresShown(event.currentTarget.open)}>
            <summary>Delete scores</summary>
            {areScoresShown && <Scores url={`${url}/all-scores`} />}
          </details>
        )}
      </section>
    </div>
  );
}
