import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Cut, cutGrid } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, boxAround, cornersOf } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { isEdgePiece } from '../../../../schema/kinds/jigsaw/grid.ts';
import {
  allGroups,
  firstOf,
  type Group,
  groupsOf,
  isLoose,
  type JigsawAction,
  type JigsawState,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { tableOf, workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import type { Session } from '../../board.ts';
import type { Hold, Multiplayer } from '../multiplayer.ts';
import type { Picture } from '../picture.ts';
import { reachOf } from './lookup.ts';
import { Viewport } from './viewport.ts';

/** As much of a session as a room can supply too. */
export type JigsawSession = Pick<
  Session<JigsawPuzzle, JigsawState, JigsawAction>,
  'opened' | 'state' | 'status' | 'clock' | 'play'
>;

/** What one player sees of a game, beyond its state. Input writes it and the renderer draws it. */
export class Table {
  readonly session: JigsawSession;
  readonly multiplayer: Multiplayer | undefined;
  readonly picture: Picture;
  readonly cut: Cut;
  readonly bounds: Box;
  readonly viewport: Viewport;

  readonly hold: Signal<Hold | undefined> = signal();
  /** A piece of each selected group. */
  readonly selection: Signal<readonly number[]> = signal([]);
  /** The box being dragged out to select pieces. */
  readonly marquee: Signal<Box | undefined> = signal();
  /** The piece that the keyboard is on. */
  readonly cursor: Signal<number | undefined> = signal();
  readonly isSelecting: Signal<boolean> = signal(false);
  readonly showsEdgesOnly: Signal<boolean> = signal(false);
  /** Not remembered, as it would cover pieces of the next scatter. */
  readonly showsReference: Signal<boolean> = signal(false);
  /** Whether the screen shows all of this, with nothing left to sharpen. */
  isDrawn = false;

  /** The groups to be seen lying on the table: neither hidden nor in anyone's hand. */
  readonly resting: ReadonlySignal<readonly Group[]>;
  readonly selected: ReadonlySignal<ReadonlySet<Group>>;

  constructor(session: JigsawSession, picture: Picture, multiplayer?: Multiplayer) {
    const start = session.state.peek();
    this.session = session;
    this.multiplayer = multiplayer;
    this.picture = picture;
    this.cut = cutGrid(start.grid);
    this.bounds = tableOf(start);
    this.viewport = new Viewport(this.bounds, () => this.contents());

    const holds = this.piecesInHands();
    this.resting = computed(() => {
      const state = session.state.value;
      const lifted = new Set(groupsOf(state, holds.value.flat()));
      const edgesOnly = this.showsEdgesOnly.value;
      const isHidden = (group: Group): boolean =>
        edgesOnly && isLoose(group) && !isEdgePiece(state.grid, firstOf(group));
      return allGroups(state).filter((group) => !lifted.has(group) && !isHidden(group));
    });
    this.selected = computed(() => new Set(groupsOf(session.state.value, this.selection.value)));
  }

  get state(): JigsawState {
    return this.session.state.value;
  }

  /** The box around the work area and every piece, hidden or not. */
  contents(): Box {
    const { grid } = this.cut;
    const boxes = [workAreaOf(grid), ...allGroups(this.state).map((group) => reachOf(grid, group))];
    return boxAround(boxes.flatMap(cornersOf));
  }

  /** Changes on a grab or a release but not during a drag, whose cost therefore does not grow with the puzzle. */
  private piecesInHands(): ReadonlySignal<readonly (readonly number[])[]> {
    let last: (readonly number[])[] = [];
    return computed(() => {
      const holds = [
        this.hold.value,
        ...(this.multiplayer?.remotePlayers.value ?? []).map((remote) => remote.hold),
      ];
      const now = holds.flatMap((hold) => (hold ? [hold.pieces] : []));
      if (now.length !== last.length || now.some((pieces, index) => pieces !== last[index])) last = now;
      return last;
    });
  }
}
