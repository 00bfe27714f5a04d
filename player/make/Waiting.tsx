import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { UploadStatus } from '../../schema/api/uploads.ts';
import { PlayerError } from '../errors/player-error.ts';
import { report } from '../errors/report.ts';
import { hrefOf, redirect } from '../shell/route.ts';
import { fetchStatus, isSite, LOCATION } from './api.ts';
import { clearDraft } from './draft.ts';
import { Ready } from './Ready.tsx';
import { usePageHeading } from './use-page-heading.ts';

/** Most puzzles are made within a second, so the first looks come quickly. */
const POLL_MS = { first: 100, longest: 1000 };

export function Waiting({ ticket }: { ticket: string }): VNode {
  const [status, setStatus] = useState<UploadStatus | undefined>({ state: 'making' });
  const heading = usePageHeading();

  useEffect(() => {
    let isShown = true;
    async function poll(delay: number): Promise<void> {
      const next = isShown ? await fetchStatus(ticket) : undefined;
      if (!isShown) return;
      if (next?.state === 'failed') {
        redirect(hrefOf('make'));
        report(new PlayerError(next.message, LOCATION), 'The puzzle could not be made');
        return;
      }
      if (next?.state !== 'done') setTimeout(poll, delay, Math.min(delay * 1.3, POLL_MS.longest));
      // With warnings the maker may want another try, from the same draft.
      else if (next.warnings.length === 0) {
        clearDraft(ticket);
        // A site first shows the link.
        if (!isSite()) return redirect(hrefOf('play', next.address));
      }
      setStatus(next);
    }
    void poll(POLL_MS.first);
    return () => {
      isShown = false;
    };
  }, [ticket]);

  if (status?.state === 'done') return <Ready outcome={status} onPlay={() => clearDraft(ticket)} />;
  return (
    <div class="page narrow">
      <div class="card stack make-progress">
        <span class="shuffling" />
        <h1 ref={heading} tabIndex={-1}>
          Making your puzzle
        </h1>
        <p class="make-place" role="status">
          {describe(status)}
        </p>
        <p class="muted">Your place is kept, even if you reload this page.</p>
      </div>
    </div>
  );
}

function describe(status: UploadStatus | undefined): string {
  if (!status) return 'The server is not answering. Still trying…';
  if (status.state !== 'waiting') return 'Nearly there…';
  return status.place === 1 ? 'You are next in line.' : `You are number ${status.place} in line.`;
}
