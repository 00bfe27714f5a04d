import { getHeapStatistics } from 'node:v8';
import { isSolution } from '../../../schema/api/hunt.ts';
import { judge, playThrough } from '../../../schema/game/replay.ts';
import type { Game, Rules } from '../../../schema/game/rules.ts';
import type { Checklist, Score } from '../../../schema/game/score.ts';
import { type Standing, standingOf } from '../../../schema/game/standing.ts';
import { assetsFor, loadRules } from '../../../schema/kinds/kinds.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { collectGarbage } from '../../system/collect-garbage.ts';
import { readAsset } from '../../system/read-asset.ts';
import { sha256 } from '../../system/sha256.ts';

/** What a game is replayed for, and what that gives. A step of a hunt needs no ranked result. */
interface Findings {
  score: { division: string; score: Score; checklist?: Checklist; gameHash: string };
  solution: object;
  standing: Standing & { milliseconds: number };
}

export type Goal = keyof Findings;

export interface ReplayTask<G extends Goal = Goal> {
  goal: G;
  puzzle: Puzzle;
  game: unknown;
}

export type ReplayResult<G extends Goal = Goal> =
  ({ ok: true } & Findings[G]) | { ok: false; reason: string };

/** A heap this large holds a long game, which an idle thread would otherwise keep. */
const SWOLLEN_BYTES = 50_000_000;

const loaded = new Map<string, Rules>();

export async function run({ goal, puzzle, game }: ReplayTask): Promise<ReplayResult> {
  const key = `${puzzle.kind} ${assetsFor([puzzle])}`;
  const rules = loaded.get(key) ?? (await loadRules(puzzle.kind, readAsset, puzzle));
  loaded.set(key, rules);
  const result = await { score: findScore, solution: findSolution, standing: findStanding }[goal](
    rules,
    puzzle,
    game,
  );
  setTimeout(() => getHeapStatistics().used_heap_size > SWOLLEN_BYTES && collectGarbage());
  return result;
}

async function findScore(rules: Rules, puzzle: Puzzle, game: unknown): Promise<ReplayResult<'score'>> {
  const verdict = await judge(rules, puzzle, game);
  return verdict.ok ? { ...verdict, gameHash: hashOf(game) } : verdict;
}

async function findSolution(rules: Rules, puzzle: Puzzle, game: unknown): Promise<ReplayResult<'solution'>> {
  const outcome = await playThrough(rules, puzzle, game);
  if (!outcome.ok) return outcome;
  return isSolution(rules, outcome.state) ? { ok: true } : { ok: false, reason: 'it is not solved' };
}

async function findStanding(rules: Rules, puzzle: Puzzle, game: unknown): Promise<ReplayResult<'standing'>> {
  const outcome = await playThrough(rules, puzzle, game);
  if (!outcome.ok) return outcome;
  return {
    ok: true,
    ...standingOf(rules, outcome.state),
    milliseconds: (game as Game).moves.at(-1)?.at ?? 0,
  };
}

/** The same for the same game, in whatever order its keys were written. */
function hashOf(game: unknown): string {
  const text = JSON.stringify(game, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return sha256(text);
}
