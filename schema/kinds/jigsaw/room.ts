/** @needs server */

import type { RoomRules } from '../../api/referee.ts';
import { type Referee, type RefereeListener, type RoomLog, refusal } from '../../api/referee.ts';
import type { Messages, Reply, RoomMove } from '../../api/rooms.ts';
import type { Outcome } from '../../game/rules.ts';
import { coded } from '../../messages/coded.ts';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { countOf } from './grid.ts';
import { checkCut, jigsawRules } from './rules.ts';
import {
  allGroups,
  boundsOf,
  firstOf,
  type Group,
  groupOf,
  isComplete,
  isLoose,
  type JigsawState,
} from './state.ts';
import { shiftOnto, tableOf } from './table.ts';
import { noteTidy, type TidyHistory } from './tidy-history.ts';

export const roomRules: RoomRules<JigsawPuzzle> = {
  version: jigsawRules.version,
  checkTable,
  countPieces: ({ grid }) => countOf(grid),
  createReferee: (log, number, listener) => new JigsawReferee(log, number, listener),
};

function checkTable(puzzle: JigsawPuzzle, table: unknown): Outcome<JigsawState> {
  const game = { start: table, moves: [] };
  if (!jigsawRules.isGame(game)) return { ok: false, reason: 'it is not a jigsaw' };
  const reason = checkCut(puzzle, game.start) ?? checkPieces(game.start);
  return reason ? { ok: false, reason } : { ok: true, state: game.start };
}

/** Rooms are not ranked, so a table need not be a fair deal, only one that can be finished. */
function checkPieces(state: JigsawState): string | undefined {
  if (!hasEachPieceOnce(state)) return 'its pieces do not add up';
  if (isComplete(state)) return 'it is finished';
  const table = tableOf(state);
  for (const group of allGroups(state)) {
    const shift = shiftOnto(table, boundsOf(state.grid, group));
    if (shift.x !== 0 || shift.y !== 0) return 'a piece is off the table';
    if (group.turn !== 0 && !state.rotation) return 'a piece is turned in a game without rotation';
  }
  return undefined;
}

function hasEachPieceOnce(state: JigsawState): boolean {
  const count = countOf(state.grid);
  const groups = allGroups(state);
  const pieces = groups.flatMap((group) => group.pieces);
  return (
    [
      state.groups.length,
      state.groupOf.length,
      pieces.length,
      new Set(pieces).size,
      groups.length + state.joins,
    ].every((length) => length === count) &&
    groups.every(
      (group) =>
        state.groups[firstOf(group)] === group &&
        group.pieces.every((piece) => state.groupOf[piece] === firstOf(group)),
    )
  );
}

const NO_SUCH_PIECE = refusal('rules', { code: 'noSuchPiece', message: 'There is no such piece.' });

class JigsawReferee implements Referee {
  table: JigsawState;
  tidies: TidyHistory;
  number: number;
  readonly holds = new Map<number, number[]>();
  /** The seat that holds each group, by the group's index. */
  private readonly holders = new Map<number, number>();
  /** A move makes new groups and shares the rest, so a group that is not here has not changed since the room was loaded. */
  private readonly origins = new WeakMap<Group, { number: number; seat: number }>();
  private readonly firstNumber: number;
  private readonly listener: RefereeListener;

  constructor([{ table, tidies = [] }, ...moves]: RoomLog, number: number, listener: RefereeListener) {
    this.table = table;
    this.tidies = tidies;
    // Only newer rules could refuse one, and that should not cost the whole room.
    for (const move of moves) this.apply(move, move.seat);
    this.number = number;
    this.firstNumber = number;
    this.listener = listener;
  }

  /** All of the pieces or none. Either way, whatever the seat held before is put back. */
  grab(seat: number, { pieces, seen }: Messages['grab']): Reply {
    this.release(seat);
    if (!this.hasAll(pieces)) return NO_SUCH_PIECE;
    if (isComplete(this.table)) return refusal('rules', coded('jigsawFinished'));
    if (pieces.some((piece) => this.holderOf(piece) !== undefined))
      return refusal('held', coded('pieceHeld'));
    if (pieces.some((piece) => this.isStale(seat, piece, seen))) return refusal('stale', coded('pieceMoved'));
    this.holds.set(seat, pieces);
    for (const piece of pieces) this.holders.set(this.table.groupOf[piece] as number, seat);
    this.listener.onChange({ type: 'hold', seat, pieces });
    return { ok: true };
  }

  release(seat: number): number[] | undefined {
    const pieces = this.holds.get(seat);
    if (!pieces) return undefined;
    this.holds.delete(seat);
    for (const [group, holder] of this.holders) if (holder === seat) this.holders.delete(group);
    this.listener.onChange({ type: 'hold', seat, pieces: [] });
    return pieces;
  }

  /** Ends the seat's hold, whether or not the drop stands. */
  drop(seat: number, { pieces, pose, apart }: Messages['drop'], at: number): Reply {
    const isHeld = pieces.every((piece) => this.holderOf(piece) === seat);
    this.release(seat);
    return isHeld
      ? this.play(seat, { type: 'drop', pieces, ...pose, ...(apart && { apart }), at })
      : refusal('stale', coded('pieceLost'));
  }

  tidy(seat: number, { seen, ...plan }: Messages['tidy'], at: number): Reply {
    return this.layOut(seat, { type: 'tidy', ...plan, at }, seen);
  }

  place(seat: number, { seen, ...plan }: Messages['place'], at: number): Reply {
    return this.layOut(seat, { type: 'place', ...plan, at }, seen);
  }

  /** Leaves out the pieces that others have taken meanwhile: in a busy room there are always some. */
  private layOut(seat: number, move: Exclude<RoomMove, { type: 'drop' }>, seen: number): Reply {
    const { pieces, spots } = move;
    if (!this.hasAll(pieces)) return NO_SUCH_PIECE;
    if (spots.length !== pieces.length)
      return refusal('rules', { code: 'spotsMissing', message: 'Each piece needs one spot.' });
    const isFree = pieces.map(
      (piece) =>
        this.holderOf(piece) === undefined &&
        !this.isStale(seat, piece, seen) &&
        (move.type === 'place' || isLoose(groupOf(this.table, piece))),
    );
    if (!isFree.includes(true)) return refusal('stale', coded('piecesMoved'));
    const free = <Item>(items: Item[]): Item[] => items.filter((_, index) => isFree[index]);
    return this.play(seat, { ...move, pieces: free(pieces), spots: free(spots) } as RoomMove);
  }

  private play(seat: number, move: RoomMove): Reply {
    const before = this.table;
    const reason = this.apply(move, seat);
    if (reason) return refusal('rules', coded('badMove', { reason }));
    const origin = { seat, number: ++this.number };
    for (const piece of move.pieces) this.origins.set(groupOf(this.table, piece), origin);
    this.listener.onChange({ type: 'move', ...origin, move });
    if (this.table.joins > before.joins) this.endJoinedHolds(before);
    return { ok: true, number: this.number };
  }

  /** Returns why not, if the rules refuse the move. */
  private apply(move: RoomMove, seat: number | undefined): string | undefined {
    const outcome = jigsawRules.apply(this.table, move);
    if (!outcome.ok) return outcome.reason;
    if (move.type === 'tidy' && seat !== undefined) {
      this.tidies = noteTidy(this.tidies, this.table, outcome.state, seat);
    }
    this.table = outcome.state;
    return undefined;
  }

  /** A held group that a drop has joined is no longer its holder's, who would carry off the whole. */
  private endJoinedHolds(before: JigsawState): void {
    for (const [group, seat] of this.holders) {
      if (this.table.groups[group] === before.groups[group]) continue;
      this.listener.onTaken(seat, this.release(seat) as number[]);
    }
  }

  private hasAll(pieces: number[]): boolean {
    return pieces.every((piece) => piece < this.table.groupOf.length);
  }

  private holderOf(piece: number): number | undefined {
    return this.holders.get(this.table.groupOf[piece] as number);
  }

  /** Whether someone else has moved the piece since move `seen`. */
  private isStale(seat: number, piece: number, seen: number): boolean {
    const origin = this.origins.get(groupOf(this.table, piece));
    return origin ? origin.number > seen && origin.seat !== seat : this.firstNumber > seen;
  }
}
