import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { OpenedPuzzle, ScoreEntry } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { hrefOf } from '../../ui/route.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ScoreList } from '../leaderboards/ScoreList.tsx';
import type { FrameHost } from './session.ts';

interface LeaderboardProps {
  opened: OpenedPuzzle;
  scoring: NonNullable<FrameHost['scoring']>;
}

export function Leaderboard({ opened, scoring: { division, ranking } }: LeaderboardProps): VNode {
  const deleted = deletedScores.value;
  const isSaved = ranking.value.step === 'saved';
  const ownId = ranking.value.step === 'saved' ? ranking.value.placing?.entryId : undefined;
  const loaded = useLoaded(() => backend.leaderboards(opened), [opened, deleted, isSaved]);
  const entries = loaded.value && (loaded.value.find((one) => one.division === division)?.leaderboard ?? []);
  return (
    <section class="leaderboard" aria-label="Leaderboard">
      <h2>Leaderboard</h2>
      <p class="muted">{division}</p>
      {!entries && loaded.failed && (
        <p class="leaderboard-note">The scores cannot be shown just now. You can still play.</p>
      )}
      {entries?.length === 0 && (
        <p class="leaderboard-note">
          {loaded.value?.length
            ? 'Nobody has a score at this level, but other levels have some.'
            : 'No scores yet. Be the first!'}
        </p>
      )}
      {entries && entries.length > 0 && <ScoreList entries={entries} ownId={ownId} />}
      <a class="leaderboard-all" href={hrefOf('leaderboards', opened.address)}>
        All leaderboards
      </a>
    </section>
  );
}

/** The scores that a site's owner has deleted from this page. */
export const deletedScores: Signal<ScoreEntry['id'][]> = signal([]);
