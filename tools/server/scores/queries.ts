import { type Selectable, sql } from 'kysely';
import type { DivisionScores, LeaderboardAnswer } from '../../../schema/api/responses.ts';
import type { PostedScore } from '../../../schema/api/site.ts';
import type { Checklist, Score } from '../../../schema/game/score.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import { rankOf, unitOf } from '../../../schema/kinds/kinds.ts';
import type { Database, Tables } from '../../store/store.ts';
import { PAGE_SIZE, type Page, pageOf } from '../catalogue/catalogue.ts';

/** Where a puzzle's scores are kept. */
export interface Board {
  board: string;
  link: string | null;
}

/** Far more than any puzzle offers. It bounds one answer, since a visitor describes a puzzle from disk. */
const MAX_DIVISIONS = 200;

type Entry = LeaderboardAnswer['leaderboard'][number];

export interface Result {
  player: string;
  division: string;
  score: Score;
  checklist?: Checklist;
  gameHash: string;
  /** The puzzle's. */
  title: string;
}

/**
 * A puzzle's scores go by its identity. On a site they go by its link too: anyone who has the same
 * picture can work out the identity, and must not learn from it who played an unlisted puzzle.
 */
export function boardOf({ id, link }: { id: string; link?: string }): Board {
  return link ? { board: `${link}:${id}`, link } : { board: id, link: null };
}

export async function topScores(
  db: Database,
  { board }: Board,
  division: string,
  size: number,
): Promise<Entry[]> {
  const scores = db.selectFrom('scores').where('board', '=', board).where('division', '=', division);
  const ranked = scores.selectAll().orderBy('rank_major').orderBy('rank_minor').orderBy('id').limit(size);
  const top = (await ranked.execute()).map(entryOf);
  if (!top[0] || !unitOf(top[0].score).onePerPlayer) return top;
  const place = sql`row_number() over (partition by player order by rank_major, rank_minor, id)`;
  const bests = db
    .selectFrom(scores.select(['id', place.as('place')]).as('placed'))
    .select('id')
    .where('place', '=', 1);
  return (await ranked.where('id', 'in', bests).execute()).map(entryOf);
}

/** The leaderboard of each division that has a score. */
export async function allTopScores(db: Database, board: Board, size: number): Promise<DivisionScores[]> {
  const divisions = await db
    .selectFrom('scores')
    .select('division')
    .distinct()
    .where('board', '=', board.board)
    .orderBy('division')
    .limit(MAX_DIVISIONS)
    .execute();
  return Promise.all(
    divisions.map(async ({ division }) => ({
      division,
      leaderboard: await topScores(db, board, division, size),
    })),
  );
}

/** By board, the top score of the division that was played last. One query serves a whole page of puzzles. */
export async function bestScores(
  db: Database,
  boards: Board[],
): Promise<Map<string, Entry & { division: string }>> {
  if (boards.length === 0) return new Map();
  const { rows } = await sql<Selectable<Tables['scores']>>`
    with wanted (board) as (values ${sql.join(boards.map(({ board }) => sql`(${board})`))})
    select * from scores where id in (
      select (
        select id from scores
        where board = wanted.board
          and division = (select division from scores where board = wanted.board order by id desc limit 1)
        order by rank_major, rank_minor, id limit 1
      ) from wanted
    )`.execute(db);
  return new Map(rows.map((row) => [row.board, { ...entryOf(row), division: row.division }]));
}

/** Returns the entry's id. A game that is there already keeps its first entry. */
export async function recordScore(db: Database, board: Board, result: Result): Promise<string> {
  const { player, division, score, checklist, gameHash, title } = result;
  const [major, minor] = rankOf(score);
  const entry = db
    .selectFrom('scores')
    .select('id')
    .where('board', '=', board.board)
    .where('game_hash', '=', gameHash);
  const known = await entry.executeTakeFirst();
  if (known) return String(known.id);
  const added = await db
    .insertInto('scores')
    .values({
      ...board,
      ...score,
      division,
      player,
      title,
      checklist: checklist ? JSON.stringify(checklist) : null,
      game_hash: gameHash,
      rank_major: major,
      rank_minor: minor,
      created: Date.now(),
    })
    // Another server may be recording the same game just now.
    .onConflict((conflict) => conflict.columns(['board', 'game_hash']).doNothing())
    .returning('id')
    .executeTakeFirst();
  return String((added ?? (await entry.executeTakeFirstOrThrow())).id);
}

/** Every score, on a leaderboard or not: of one puzzle, or without `link` of the whole site. */
export async function scoresBefore(
  db: Database,
  link: string | undefined,
  { before }: Requests['olderQuery'],
): Promise<Page<PostedScore>> {
  const scores = db.selectFrom('scores').selectAll();
  const rows = await (link ? scores.where('link', '=', link) : scores)
    .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .execute();
  return pageOf(
    rows.map((row) => {
      const { id, link, player, created, division } = row;
      return { id, link, author: player, created, division, score: entryOf(row).score };
    }),
  );
}

export async function deleteScore(db: Database, id: number): Promise<void> {
  await db.deleteFrom('scores').where('id', '=', id).execute();
}

function entryOf({ id, player, unit, value, milliseconds }: Selectable<Tables['scores']>): Entry {
  return { id: String(id), player, score: { unit, value, milliseconds } };
}
