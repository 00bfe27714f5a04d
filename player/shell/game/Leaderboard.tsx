import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { describeScore } from '../../../schema/game/score.ts';
import type { OpenedPuzzle, ScoreEntry } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { FrameHost } from './session.ts';

interface LeaderboardProps {
  opened: OpenedPuzzle;
  scoring: NonNullable<FrameHost['scoring']>;
}

export function Leaderboard({ opened, scoring: { division, ranking } }: LeaderboardProps): VNode {
  const deleted = deletedScores.value;
  const loaded = useLoaded(() => backend.leaderboard(opened, division), [opened, division, deleted]);
  const placing = ranking.value.step === 'placed' ? ranking.value.placing : undefined;
  const isOutdated = placing?.leaderboard.some(({ id }) => deleted.includes(id));
  const entries = placing && !isOutdated ? placing.leaderboard : loaded.value;
  return (
    <section class="leaderboard" aria-label="Leaderboard">
      <h2>Leaderboard</h2>
      <p class="muted">{division}</p>
      {!entries && loaded.failed && (
        <p class="leaderboard-note">The scores cannot be shown just now. You can still play.</p>
      )}
      {entries?.length === 0 && <p class="leaderboard-note">No scores yet. Be the first!</p>}
      {entries && entries.length > 0 && (
        <ol>
          {entries.map(({ id, player, score }) => (
            <li key={id} aria-current={id === placing?.entryId || undefined}>
              <bdi>{player}</bdi> <span>{describeScore(score)}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** The scores that a site's owner has deleted from this page. */
export const deletedScores: Signal<ScoreEntry['id'][]> = signal([]);
