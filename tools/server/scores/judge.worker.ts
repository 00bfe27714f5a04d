import { parentPort } from 'node:worker_threads';
import { judge } from '../../../schema/game/replay.ts';
import type { Rules } from '../../../schema/game/rules.ts';
import { loadRules } from '../../../schema/kinds/kinds.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { readAsset } from '../../system/read-asset.ts';
import { sha256 } from '../../system/sha256.ts';
import type { Case, Ruling } from './judges.ts';

const loaded = new Map<Kind, Rules>();

parentPort?.on('message', async ({ puzzle, game }: Case) => {
  const rules = loaded.get(puzzle.kind) ?? (await loadRules(puzzle.kind, readAsset));
  loaded.set(puzzle.kind, rules);
  const verdict = await judge(rules, puzzle, game);
  const ruling: Ruling = verdict.ok ? { ...verdict, gameHash: hashOf(game) } : verdict;
  parentPort?.postMessage(ruling);
});

/** The same for the same game, in whatever order its keys were written. */
function hashOf(game: unknown): string {
  const text = JSON.stringify(game, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return sha256(text);
}
