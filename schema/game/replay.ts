import type { Puzzle } from '../puz/puzzle.ts';
import type { Game, Outcome, Rules } from './rules.ts';
import type { Checklist, Score } from './score.ts';

/** The state that a game's moves lead to, or why one of them is refused. */
export function replay<State, Action>(
  rules: Pick<Rules<Puzzle, State, Action>, 'apply'>,
  { start, moves }: Game<State, Action>,
): Outcome<State> {
  let state = start;
  let time = 0;
  for (const [index, move] of moves.entries()) {
    const outcome: Outcome<State> =
      move.at < time ? { ok: false, reason: 'it is earlier than the move before' } : rules.apply(state, move);
    if (!outcome.ok) return { ok: false, reason: `move ${index + 1} is refused: ${outcome.reason}` };
    state = outcome.state;
    time = move.at;
  }
  return { ok: true, state };
}

export type Verdict =
  { ok: true; division: string; score: Score; checklist?: Checklist } | { ok: false; reason: string };

/** As `replay`, for a game that nobody vouches for. */
export async function playThrough(rules: Rules, puzzle: Puzzle, game: unknown): Promise<Outcome<unknown>> {
  if (!rules.isGame(game)) return { ok: false, reason: 'it is not a game of this kind of puzzle' };
  const unfair = await rules.checkStart(puzzle, game.start);
  return unfair ? { ok: false, reason: unfair } : replay(rules, game);
}

/** Derives the score of a game that nobody vouches for. */
export async function judge(rules: Rules, puzzle: Puzzle, game: unknown): Promise<Verdict> {
  const outcome = await playThrough(rules, puzzle, game);
  if (!outcome.ok) return outcome;
  const score = rules.score(outcome.state);
  return score
    ? {
        ok: true,
        division: rules.division((game as Game).start),
        score,
        checklist: rules.checklist?.(outcome.state),
      }
    : { ok: false, reason: 'the game did not end in a ranked result' };
}
