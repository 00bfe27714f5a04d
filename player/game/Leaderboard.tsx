import type { VNode } from 'preact';
import type { OpenedPuzzle, ScoreEntry } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { showScore, translateName } from '../kinds/registry.ts';
import { useCurrent } from '../ui/async.ts';
import { t } from '../ui/language/messages.ts';
import { hrefOf } from '../ui/route.ts';
import type { GameSession } from './session.ts';

export type Scoring = Pick<GameSession, 'division' | 'ranking'>;

/** The leaderboard that a game competes on. */
export function Leaderboard({ opened, scoring }: { opened: OpenedPuzzle; scoring: Scoring }): VNode {
  const { division, ranking } = scoring;
  const ownId = ranking.value.step === 'saved' ? ranking.value.placing?.entryId : undefined;
  const loaded = useCurrent(() => backend.leaderboards(opened), [opened]);
  const entries = loaded.value && (loaded.value.find((one) => one.division === division)?.leaderboard ?? []);
  return (
    <section class="leaderboard" aria-label={t.shell.leaderboard}>
      <h2>{t.shell.leaderboard}</h2>
      <p class="muted">{translateName(division)}</p>
      {!entries && loaded.failed && <p class="leaderboard-note">{t.shell.scoresAway}</p>}
      {entries?.length === 0 && (
        <p class="leaderboard-note">{loaded.value?.length ? t.shell.scoresElsewhere : t.shell.noScores}</p>
      )}
      {entries && entries.length > 0 && <ScoreList entries={entries} ownId={ownId} />}
      <a class="leaderboard-all" href={hrefOf('leaderboards', opened.address)}>
        {t.shell.allLeaderboards}
      </a>
    </section>
  );
}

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
