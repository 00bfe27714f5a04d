import type { VNode } from 'preact';
import type { ScoreEntry } from '../../backend/backend.ts';
import { showScore } from '../../kinds/registry.ts';

/** A leaderboard's entries, best first. `ownId` marks the one that the player has just earned. */
export function ScoreList({ entries, ownId }: { entries: ScoreEntry[]; ownId?: string }): VNode {
  return (
    <ol>
      {entries.map(({ id, player, score }) => (
        <li key={id} aria-current={id === ownId || undefined}>
          <bdi>{player}</bdi> <span>{showScore(score)}</span>
        </li>
      ))}
    </ol>
  );
}
