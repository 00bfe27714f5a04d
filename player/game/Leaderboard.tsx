import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { OpenedPuzzle, ScoreEntry } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { translateName } from '../kinds/registry.ts';
import { ScoreList } from '../pages/leaderboards/ScoreList.tsx';
import { t } from '../ui/language/messages.ts';
import { hrefOf } from '../ui/route.ts';
import { useLoaded } from '../ui/use-loaded.ts';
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

/** The scores that a site's owner has deleted from this page. */
export const deletedScores: Signal<ScoreEntry['id'][]> = signal([]);
