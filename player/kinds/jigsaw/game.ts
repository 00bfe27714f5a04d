import type { ReadonlySignal } from '@preact/signals';
import type { Game } from '../../../schema/game/rules.ts';
import type { Point } from '../../../schema/kinds/jigsaw/geometry.ts';
import { jigsawRules } from '../../../schema/kinds/jigsaw/rules.ts';
import type { JigsawAction, JigsawState, Pose } from '../../../schema/kinds/jigsaw/state.ts';
import { noteTidy, type TidyHistory } from '../../../schema/kinds/jigsaw/tidy-history.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Session } from '../board.ts';

export type SoloSession = Session<JigsawPuzzle, JigsawState, JigsawAction>;

/** A game as the table sees it, whether played alone or in a room. */
export interface JigsawSession
  extends Pick<SoloSession, 'opened' | 'state' | 'status' | 'clock' | 'notes' | 'keepNotes'> {
  /** The same on every visit to this game, and different for any other. */
  readonly key: string;
  /** In a room, the tidies that anyone can take back. */
  readonly tidies?: ReadonlySignal<TidyHistory>;
  /** False when it is refused at once. In a room a move may still be lost: `onLost` follows once it has gone back. */
  play(action: JigsawAction, onLost?: () => void): boolean;
  /** This player's tidies, for a game that was saved when only those could be undone. */
  ownTidies(): TidyHistory;
}

export function soloGame(session: SoloSession): JigsawSession {
  const { opened, state, status, clock, notes, keepNotes } = session;
  // No two scatters put their first pieces in the same places.
  const scatter = session
    .game()
    .start.groups.slice(0, 4)
    .map((group) => `${group?.x},${group?.y}`);
  return {
    ...{ opened, state, status, clock, notes, keepNotes },
    key: [opened.id, ...scatter].join(' '),
    play: (action) => session.play(action),
    ownTidies: () => tidiesIn(session.game()),
  };
}

function tidiesIn({ start, moves }: Game<JigsawState, JigsawAction>): TidyHistory {
  let history: TidyHistory = [];
  let table = start;
  for (const move of moves.slice(0, moves.findLastIndex(({ type }) => type === 'tidy') + 1)) {
    const outcome = jigsawRules.apply(table, move);
    if (!outcome.ok) continue;
    if (move.type === 'tidy') history = noteTidy(history, table, outcome.state);
    table = outcome.state;
  }
  return history;
}

/** Pieces in someone's hand. Their whole groups come along, and `pose` is that of the first piece's middle. */
export interface Hold {
  pieces: readonly number[];
  pose: Pose;
}

export interface RemotePlayer {
  id: string;
  name: string;
  /** A CSS colour dark enough to carry white text. */
  colour: string;
  pointer?: Point;
  hold?: Hold;
}

/**
 * The other people at a table. Positions are in table units, and none of these calls may make the caller wait.
 *
 * A drag is `grab`, any number of `drag`s, then `session.play(drop)` unless the pieces were put back, then
 * `release`. The view shows `session.state` as soon as it lets go, so `play` should change the state at once.
 * The state may also change from outside at any time; if that joins a held piece, the view puts it back and
 * releases it. Other moves are played without a grab, and leave out the pieces that others hold.
 */
export interface Multiplayer {
  /** Everyone but this player. It may change many times a frame; keep a hold's `pieces` the same array. */
  readonly remotePlayers: ReadonlySignal<readonly RemotePlayer[]>;
  /** Calling `onLost`, when the grab is refused or lapses, puts the pieces back. No `release` follows that. */
  grab(hold: Hold, onLost: () => void): void;
  /** Called for every input event, as is `point`: send fewer. */
  drag(pose: Pose): void;
  release(): void;
  /** Undefined when the pointer leaves the table. */
  point(at: Point | undefined): void;
}
