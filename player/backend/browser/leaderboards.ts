import type { DivisionScores } from '../../../schema/api/responses.ts';
import { openStore, type Store } from '../../storage/store.ts';
import type { OpenedPuzzle, PuzzleCard, ScoreEntry } from '../backend.ts';

interface Leaderboard {
  division: string;
  entries: ScoreEntry[];
}

/** One puzzle's leaderboards, the one played last first. */
interface Scores {
  version: 1;
  leaderboards: Leaderboard[];
}

export const scores: Store<Scores> = openStore('scores', isScores);

export async function readLeaderboards({ id }: OpenedPuzzle): Promise<DivisionScores[]> {
  const leaderboards = (await scores.read(id))?.leaderboards ?? [];
  return leaderboards.map(({ division, entries }) => ({ division, leaderboard: entries }));
}

export async function readBest(puzzleId: string): Promise<PuzzleCard['best']> {
  const latest = (await scores.read(puzzleId))?.leaderboards[0];
  return latest?.entries[0] && { ...latest.entries[0], division: latest.division };
}

export function entriesOf(stored: Scores | undefined, division: string): ScoreEntry[] {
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
