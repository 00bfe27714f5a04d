// An export's leaderboards, which are kept in the browser.

import type { DivisionScores } from '../../../schema/api/responses.ts';
import { judge } from '../../../schema/game/replay.ts';
import type { ReadAsset } from '../../../schema/game/rules.ts';
import { loadRules, rankOf, unitOf } from '../../../schema/kinds/kinds.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError } from '../../errors.ts';
import { openStore } from '../../storage/store.ts';
import type { FinishedGame, OpenedPuzzle, Placing, PuzzleCard, ScoreEntry } from '../backend.ts';

interface Leaderboard {
  division: string;
  entries: ScoreEntry[];
}

/** One puzzle's leaderboards, the one played last first. */
interface Scores {
  version: 1;
  leaderboards: Leaderboard[];
}

const scores = openStore('scores', isScores);

export async function readLeaderboards({ id }: OpenedPuzzle): Promise<DivisionScores[]> {
  const leaderboards = (await scores.read(id))?.leaderboards ?? [];
  return leaderboards.map(({ division, entries }) => ({ division, leaderboard: shown(entries) }));
}

export async function readBest(puzzleId: string): Promise<PuzzleCard['best']> {
  const latest = (await scores.read(puzzleId))?.leaderboards[0];
  return latest?.entries[0] && { ...latest.entries[0], division: latest.division };
}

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
    const entries = shown([...before, entry].sort(byRank)).slice(0, rules.leaderboardSize);
    const others = current?.leaderboards.filter((other) => other.division !== division) ?? [];
    return { version: 1 as const, leaderboards: [{ division, entries }, ...others] };
  });
  return { leaderboard: entriesOf(stored, division), entryId: entry.id };
}

/** Of ranked entries, those that a leaderboard shows. */
function shown(entries: ScoreEntry[]): ScoreEntry[] {
  return entries.filter(
    (entry) =>
      !unitOf(entry.score).onePerPlayer || entry === entries.find(({ player }) => player === entry.player),
  );
}

function byRank(a: ScoreEntry, b: ScoreEntry): number {
  const [first, second] = [rankOf(a.score), rankOf(b.score)];
  return first[0] - second[0] || first[1] - second[1];
}

function entriesOf(stored: Scores | undefined, division: string): ScoreEntry[] {
  return stored?.leaderboards.find((leaderboard) => leaderboard.division === division)?.entries ?? [];
}

function isScores(stored: unknown): stored is Scores {
  const found = stored as Scores | null;
  return (
    found?.version === 1 &&
    Array.isArray(found.leaderboards) &&
    found.leaderboards.every(
      (board) =>
        typeof board?.division === 'string' && Array.isArray(board.entries) && board.entries.every(isEntry),
    )
  );
}

function isEntry(entry: ScoreEntry | null): boolean {
  return (
    typeof entry?.id === 'string' &&
    typeof entry.player === 'string' &&
    typeof entry.score?.unit === 'string' &&
    [entry.score.value, entry.score.milliseconds].every(Number.isFinite)
  );
}
