import type { DivisionScores } from '../../../schema/api/responses.ts';
import { judge } from '../../../schema/game/replay.ts';
import type { Game, ReadAsset } from '../../../schema/game/rules.ts';
import { rankOf } from '../../../schema/game/score.ts';
import { loadRules } from '../../../schema/kinds/kinds.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { openStore } from '../../storage/store.ts';
import type { OpenedPuzzle, Placing, PuzzleCard, ScoreEntry } from '../backend.ts';

interface Leaderboard {
  division: string;
  entries: ScoreEntry[];
}

/** One puzzle's leaderboards, the one played last first. */
interface Scores {
  version: 1;
  leaderboards: Leaderboard[];
}

const store = openStore('scores', isScores);

export async function readLeaderboard({ id }: OpenedPuzzle, division: string): Promise<ScoreEntry[]> {
  return entriesOf(await store.read(id), division);
}

export async function readLeaderboards({ id }: OpenedPuzzle): Promise<DivisionScores[]> {
  const leaderboards = (await store.read(id))?.leaderboards ?? [];
  return leaderboards.map(({ division, entries }) => ({ division, leaderboard: entries }));
}

export async function readBest(puzzleId: string): Promise<PuzzleCard['best']> {
  const latest = (await store.read(puzzleId))?.leaderboards[0];
  return latest?.entries[0] && { ...latest.entries[0], division: latest.division };
}

/** Derives the score by replaying the game, as the server does. */
export async function recordScore(
  { id, puzzle }: OpenedPuzzle,
  player: string,
  game: Game,
  readAsset: ReadAsset,
): Promise<Placing> {
  const rules = await loadRules(puzzle.kind, readAsset);
  // This page dealt the game itself, and proving a deal fair can take long enough to freeze it.
  const verdict = await judge({ ...rules, checkStart: () => undefined }, puzzle, game);
  if (!verdict.ok) throw new PlayerError(`This game cannot be ranked: ${verdict.reason}.`, 'leaderboard');
  const { division, score } = verdict;
  const entry = { id: Math.random().toString(36).slice(2), player, score };
  const scores = await store.change(id, (current) => {
    const entries = [...entriesOf(current, division), entry].sort(byRank).slice(0, rules.leaderboardSize);
    const others = current?.leaderboards.filter((other) => other.division !== division) ?? [];
    return { version: 1, leaderboards: [{ division, entries }, ...others] };
  });
  return { leaderboard: entriesOf(scores, division), entryId: entry.id };
}

function entriesOf(scores: Scores | undefined, division: string): ScoreEntry[] {
  return scores?.leaderboards.find((leaderboard) => leaderboard.division === division)?.entries ?? [];
}

function byRank(a: ScoreEntry, b: ScoreEntry): number {
  const [first, second] = [rankOf(a.score), rankOf(b.score)];
  return first[0] - second[0] || first[1] - second[1];
}

function isScores(stored: unknown): stored is Scores {
  const scores = stored as Scores | null;
  return (
    scores?.version === 1 &&
    Array.isArray(scores.leaderboards) &&
    scores.leaderboards.every(
      (board) =>
        typeof board?.division === 'string' && Array.isArray(board.entries) && board.entries.every(isEntry),
    )
  );
}

function isEntry(entry: ScoreEntry | null): boolean {
  return (
    typeof entry?.id === 'string' &&
    typeof entry.player === 'string' &&
    ['moves', 'points', 'time'].includes(entry.score?.unit) &&
    [entry.score.value, entry.score.milliseconds].every(Number.isFinite)
  );
}
