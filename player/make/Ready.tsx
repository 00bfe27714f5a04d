import type { VNode } from 'preact';
import type { UploadOutcome } from '../../schema/api/uploads.ts';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { backend } from '../backend/connect.ts';
import { absoluteUrl, hrefOf } from '../shell/route.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { isSite } from './api.ts';
import { usePageHeading } from './use-page-heading.ts';

/** A long word list can bring hundreds. */
const WARNINGS_SHOWN = 5;

interface ReadyProps {
  outcome: Extract<UploadOutcome, { state: 'done' }>;
  onPlay(): void;
}

/** What the maker should see before playing: the link on a site, and any warnings. */
export function Ready({ outcome: { address, listed, warnings }, onPlay }: ReadyProps): VNode {
  const heading = usePageHeading();
  const { value: opened } = useLoaded(() => backend.openPuzzle(address), [address]);
  const thumbnail = opened && factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  const href = hrefOf('play', address);
  return (
    <div class="page narrow">
      <div class="card stack make-progress">
        <div class="make-result">
          {thumbnail ? <img src={opened.imageUrl(thumbnail)} alt="" /> : <Icon name="check" />}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          Your puzzle is ready
        </h1>
        {isSite() && (
          <div class="stack make-link">
            <CopyLink label="Link to keep and share" url={absoluteUrl(href)} />
            <p class="muted">
              {listed
                ? 'It is on the front page too.'
                : 'It is unlisted: other people need this link to find it.'}{' '}
              From this browser you can change that, or delete it, on the puzzle’s page.
            </p>
          </div>
        )}
        {warnings.length > 0 && <Warnings warnings={warnings} />}
        <div class="row">
          <a class="button primary make-submit" href={href} onClick={onPlay}>
            <Icon name="play" /> Play it
          </a>
          <a class="button make-submit" href={hrefOf('make')}>
            {warnings.length > 0 ? 'Make another version' : 'Make another'}
          </a>
        </div>
      </div>
    </div>
  );
}

function Warnings({ warnings }: { warnings: string[] }): VNode {
  const items = warnings.map((warning, index) => <li key={index}>{warning}</li>);
  const rest = items.slice(WARNINGS_SHOWN);
  return (
    <section class="stack make-warnings" aria-label="Warnings">
      <h2>Worth knowing</h2>
      <ul>{items.slice(0, WARNINGS_SHOWN)}</ul>
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          <ul>{rest}</ul>
        </details>
      )}
    </section>
  );
}
