import { judge } from '../../../schema/game/replay.ts';
import type { ReadAsset } from '../../../schema/game/rules.ts';
import { loadRules, rankOf } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError } from '../../ui/errors.ts';
import type { FinishedGame, Placing, ScoreEntry } from '../backend.ts';
import { entriesOf, scores } from './leaderboards.ts';

/** Derives the score by replaying the game, as the server does. */
export async function recordScore(
  { id, opened, player, game }: FinishedGame,
  readAsset: ReadAsset,
): Promise<Placing> {
  const { puzzle } = opened;
  const rules = await loadRules(puzzle.kind, readAsset, puzzle);
  // This page dealt the game itself, and proving a deal fair can take long enough to freeze it.
  const verdict = await judge({ ...rules, checkStart: () => undefined }, puzzle, game);
  if (!verdict.ok) throw new PlayerError(coded('notRanked', { reason: verdict.reason }), 'leaderboard');
  const { division, score } = verdict;
  const entry = { id, player, score };
  const stored = await scores.change(opened.id, (current) => {
    const before = entriesOf(current, division);
    if (current && before.some((other) => other.id === id)) return current;
    const entries = [...before, entry].sort(byRank).slice(0, rules.leaderboardSize);
    const others = current?.leaderboards.filter((other) => other.division !== division) ?? [];
    return { version: 1 as const, leaderboards: [{ division, entries }, ...others] };
  });
  return { leaderboard: entriesOf(stored, division), entryId: entry.id };
}

function byRank(a: ScoreEntry, b: ScoreEntry): number {
  const [first, second] = [rankOf(a.score), rankOf(b.score)];
  return first[0] - second[0] || first[1] - second[1];
}
