import { setImmediate } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { Checklist } from '../../../schema/game/score.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { PuzzleFiles } from '../../server/catalogue/puzzle-files.ts';
import type { Store, Tables } from '../../server/store/store.ts';
import type { Result } from './result.ts';

type Row = Selectable<Tables['scores']>;

/** Few enough that reading them holds up no server. */
const ROWS_A_QUERY = 2000;

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Every score of a library, by puzzle, level, player and date. */
export async function readResults(
  library: string,
  read: Store['read'],
  signal?: AbortSignal,
): Promise<Result[]> {
  const rows = await readRows(read);
  const linked = await read((db) =>
    db
      .selectFrom('puzzles')
      .select(['link', 'file'])
      .where('link', 'in', db.selectFrom('scores').select('link'))
      .execute(),
  );
  const fileOfLink = new Map<string | null, string>(linked.map(({ link, file }) => [link, file]));

  // Without a link, only its identity tells which file a score belongs to.
  const files = new PuzzleFiles(library);
  const paths = rows.every((row) => row.link || isVisitorsOwn(row))
    ? fileOfLink.values()
    : (await files.list()).keys();
  const byPath = new Map<string | undefined, LibraryPuzzle>();
  const pathOfId = new Map<string, string>();
  for await (const [path, opened] of files.recallSound(paths)) {
    signal?.throwIfAborted();
    byPath.set(path, opened);
    if (!pathOfId.has(opened.id)) pathOfId.set(opened.id, path);
  }

  function resultOf(row: Row): Result {
    const id = row.board.slice(row.board.lastIndexOf(':') + 1);
    const path = row.link ? fileOfLink.get(row.link) : pathOfId.get(row.board);
    const now = byPath.get(path);
    const title = now && titleOf(now.puzzle);
    const isCurrent = now?.id === id;
    const checklist: Checklist | undefined = row.checklist ? JSON.parse(row.checklist) : undefined;
    const puzzle = (isCurrent ? title : (row.title ?? title)) ?? `Unknown puzzle ${id.slice(0, 8)}`;
    return {
      puzzle: isVisitorsOwn(row) ? `${puzzle} (the player's own file)` : puzzle,
      file: isCurrent && path ? path : null,
      level: row.division,
      player: row.player,
      value: row.value,
      unit: row.unit,
      milliseconds: row.milliseconds,
      date: new Date(row.created).toISOString(),
      found: checklist?.found ?? null,
      missed: checklist?.missed ?? null,
    };
  }
  return rows
    .map(resultOf)
    .sort(
      (a, b) =>
        inNaturalOrder(a.puzzle, b.puzzle) ||
        inNaturalOrder(a.level, b.level) ||
        inNaturalOrder(a.player, b.player),
    );
}

/** A site has only the visitor's word for a puzzle from their disk, so it never passes for one of the library. */
function isVisitorsOwn({ board }: Row): boolean {
  return board.startsWith('disk:');
}

/** Oldest first. It names no column that a migration added, so it reads a database of any age. */
async function readRows(read: Store['read']): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const after = rows.at(-1)?.id ?? 0;
    const page = await read((db) =>
      db.selectFrom('scores').selectAll().where('id', '>', after).orderBy('id').limit(ROWS_A_QUERY).execute(),
    );
    rows.push(...page);
    if (page.length < ROWS_A_QUERY) return rows;
    await setImmediate();
  }
}
