import { setImmediate } from 'node:timers/promises';
import { type RawBuilder, type Selectable, sql } from 'kysely';
import { type Attempt, betterOf, type ClassGames, foldName } from '../../../schema/api/class.ts';
import { doorAt } from '../../../schema/api/doors.ts';
import type { Checklist } from '../../../schema/game/score.ts';
import { shareFound } from '../../../schema/game/standing.ts';
import { titleOf } from '../../../schema/puz/puzzle.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { PuzzleFiles } from '../../library/puzzle-files.ts';
import { readCollection } from '../../manifest/collection.ts';
import type { Store, Tables } from '../../store/store.ts';
import type { Result } from './result.ts';

type Row<Table extends 'scores' | 'games' = 'scores'> = Selectable<Tables[Table]>;

interface Reading {
  signal?: AbortSignal;
  /** Reads only this many of the latest rows. */
  latest?: number;
}

/** Few enough that reading them holds up no server. */
const ROWS_A_QUERY = 2000;

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Every score of a library, by puzzle, level, player and date. */
export async function readResults(
  library: string,
  read: Store['read'],
  { signal, latest }: Reading = {},
): Promise<Result[]> {
  const rows = await readRows(read, 'scores', latest);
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

/** Each name's best game at each open puzzle of the collection or, with none, at each puzzle that has a score. */
export async function readClassGames(
  library: string,
  read: Store['read'],
  reading: Reading = {},
): Promise<ClassGames> {
  const scores = await readResults(library, read, reading);
  const { rows: tables } = await read((db) =>
    sql`select 1 from migrations where name = 'create games'`.execute(db),
  );
  const games = tables.length > 0 ? await readRows(read, 'games', reading.latest) : [];
  const linked =
    games.length === 0
      ? []
      : await read((db) =>
          db
            .selectFrom('puzzles')
            .select(['link', 'file'])
            .where('link', 'in', db.selectFrom('games').select('link'))
            .execute(),
        );
  const fileOfLink = new Map(linked.map(({ link, file }) => [link, file]));

  const collection = await readCollection(library);
  const paths =
    collection.paths.length > 0
      ? collection.paths.filter((path) => !doorAt(Date.now(), collection.placeOf(path)?.opens))
      : new Set(scores.flatMap(({ file }) => file ?? []));
  const puzzles: ClassGames['puzzles'] = [];
  const columns = new Map<string | null | undefined, { index: number; id: string }>();
  for await (const [file, { id, puzzle }] of new PuzzleFiles(library).recallSound(paths))
    columns.set(file, { id, index: puzzles.push({ title: titleOf(puzzle), file }) - 1 });

  const best = new Map<string, ClassGames['games'][number]>();
  function count(player: string, puzzle: number, attempt: Attempt): void {
    const key = `${puzzle} ${foldName(player)}`;
    best.set(key, betterOf(best.get(key), { player, puzzle, ...attempt }));
  }
  for (const { link, puzzle, player, outcome, progress, checklist, milliseconds, changed } of games) {
    const column = columns.get(fileOfLink.get(link));
    const missed = checklist ? (JSON.parse(checklist) as Checklist).missed : [];
    const date = new Date(changed).toISOString();
    if (column?.id === puzzle) count(player, column.index, { outcome, progress, missed, milliseconds, date });
  }
  // Under `play`, and before games were recorded, a score is all there is.
  for (const score of scores) {
    const column = columns.get(score.file);
    if (column) count(score.player, column.index, attemptOf(score));
  }
  const isPartial = Math.max(games.length, scores.length) >= (reading.latest ?? Infinity) || undefined;
  return { puzzles, games: [...best.values()], isPartial };
}

/** A game that is ranked by its time was finished, so any word that it missed was given away. */
function attemptOf({ found, missed, unit, milliseconds, date }: Result): Attempt {
  if (!found || !missed?.length) return { outcome: 'solved', progress: 100, missed: [], milliseconds, date };
  return {
    outcome: unit === 'time' ? 'helped' : 'lost',
    progress: shareFound({ found, missed }),
    missed,
    milliseconds,
    date,
  };
}

/** A site has only the visitor's word for a puzzle from their disk, so it never passes for one of the library. */
function isVisitorsOwn({ board }: Row): boolean {
  return board.startsWith('disk:');
}

/** Oldest first. It names no column that a migration added, so it reads a database of any age. */
async function readRows<Table extends 'scores' | 'games'>(
  read: Store['read'],
  table: Table,
  latest?: number,
): Promise<Row<Table>[]> {
  const select = async (rest: RawBuilder<unknown>): Promise<(Row<Table> & { id: number })[]> =>
    (
      await read((db) =>
        sql<Row<Table> & { id: number }>`select * from ${sql.table(table)} ${rest}`.execute(db),
      )
    ).rows;
  const [before] = latest ? await select(sql`order by id desc limit 1 offset ${latest}`) : [];
  const rows: (Row<Table> & { id: number })[] = [];
  for (;;) {
    const after = (rows.at(-1) ?? before)?.id ?? 0;
    const page = await select(sql`where id > ${after} order by id limit ${ROWS_A_QUERY}`);
    rows.push(...page);
    if (page.length < ROWS_A_QUERY) return rows;
    await setImmediate();
  }
}
