import type { VNode } from 'preact';
import type { DivisionScores } from '../../../schema/api/responses.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { openAddress } from '../../backend/open-address.ts';
import { ScoreList } from '../../game/Leaderboard.tsx';
import { PuzzleSummary } from '../../game/PuzzleSummary.tsx';
import { kinds, translateName } from '../../kinds/registry.ts';
import { useCurrent } from '../../ui/async.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { hrefOf, type Route } from '../../ui/route.ts';

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** `#/leaderboards/<puzzle>`: the best scores at each of a puzzle's levels. */
export function LeaderboardsPage({ route: { rest: address } }: { route: Route }): VNode {
  const { value, failed } = useCurrent(async () => {
    const opened = await openAddress(address);
    return { opened, leaderboards: await leaderboardsOf(opened) };
  }, [address]);
  return (
    <div class="page">
      <h1>{t.shell.leaderboards}</h1>
      {failed && (
        <p>
          {t.gallery.cannotShowScores} <a href={hrefOf('gallery')}>{t.shell.seePuzzles}</a>
        </p>
      )}
      {value && (
        <>
          <div class="card row leaderboards-puzzle">
            <PuzzleSummary opened={value.opened} />
            <a class="button primary" href={hrefOf('play', value.opened.address)}>
              <Icon name="play" />
              {t.shell.play}
            </a>
          </div>
          {value.leaderboards.length === 0 && <p class="leaderboard-note">{t.shell.noScores}</p>}
          <div class="leaderboards">
            {value.leaderboards.map(({ division, leaderboard }) => (
              <section key={division} class="card leaderboard" aria-label={translateName(division)}>
                <h2>{translateName(division)}</h2>
                {leaderboard.length > 0 ? (
                  <ScoreList entries={leaderboard} />
                ) : (
                  <p class="muted">{t.gallery.noScoresAtLevel}</p>
                )}
              </section>
            ))}
          </div>
        </>
      )}
    </div>
  );
}

/** The kind's fixed levels in their order, then any other that has a score. */
async function leaderboardsOf(opened: OpenedPuzzle): Promise<DivisionScores[]> {
  const [played, fixed = []] = await Promise.all([
    backend.leaderboards(opened),
    kinds[opened.puzzle.kind].loadDivisions?.(opened.puzzle),
  ]);
  const scores = new Map(played.map(({ division, leaderboard }) => [division, leaderboard]));
  const divisions = new Set([...fixed, ...[...scores.keys()].sort(inNaturalOrder)]);
  return [...divisions].map((division) => ({ division, leaderboard: scores.get(division) ?? [] }));
}
