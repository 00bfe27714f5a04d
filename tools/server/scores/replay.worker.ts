import { getHeapStatistics } from 'node:v8';
import { judge } from '../../../schema/game/replay.ts';
import type { Rules } from '../../../schema/game/rules.ts';
import type { Checklist, Score } from '../../../schema/game/score.ts';
import { assetsFor, loadRules } from '../../../schema/kinds/kinds.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { collectGarbage } from '../../system/collect-garbage.ts';
import { readAsset } from '../../system/read-asset.ts';
import { sha256 } from '../../system/sha256.ts';

export interface ReplayTask {
  puzzle: Puzzle;
  game: unknown;
}

export type ReplayResult =
  | { ok: true; division: string; score: Score; checklist?: Checklist; gameHash: string }
  | { ok: false; reason: string };

/** A heap this large holds a long game, which an idle thread would otherwise keep. */
const SWOLLEN_BYTES = 50_000_000;

const loaded = new Map<string, Rules>();

export async function run({ puzzle, game }: ReplayTask): Promise<ReplayResult> {
  const key = `${puzzle.kind} ${assetsFor([puzzle])}`;
  const rules = loaded.get(key) ?? (await loadRules(puzzle.kind, readAsset, puzzle));
  loaded.set(key, rules);
  const verdict = await judge(rules, puzzle, game);
  setTimeout(() => getHeapStatistics().used_heap_size > SWOLLEN_BYTES && collectGarbage());
  return verdict.ok ? { ...verdict, gameHash: hashOf(game) } : verdict;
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
