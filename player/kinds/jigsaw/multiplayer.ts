import type { ReadonlySignal } from '@preact/signals';
import type { Point } from '../../../schema/kinds/jigsaw/geometry.ts';
import type { Pose } from '../../../schema/kinds/jigsaw/state.ts';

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
 * releases it. A tidy is played without a grab, and leaves
 * out the pieces that others hold.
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
