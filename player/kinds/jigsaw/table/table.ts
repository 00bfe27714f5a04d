import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Cut, cutOf, isEdgePiece } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, boxAround, cornersOf, type Size } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf, UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import {
  allGroups,
  firstOf,
  type Group,
  groupsOf,
  isLoose,
  type JigsawState,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { tableOf, workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import { planUndo } from '../../../../schema/kinds/jigsaw/tidy-history.ts';
import type { JigsawSession } from '../game.ts';
import type { Hold, Multiplayer } from '../multiplayer.ts';
import type { Picture } from '../picture.ts';
import { fitted } from './camera.ts';
import { reachOf } from './lookup.ts';
import { type Focus, Viewport } from './viewport.ts';

/** A screen with a side shorter than this is a phone's. */
const PHONE_PIXELS = 500;
/** The smallest piece that a finger takes easily. */
const FINGER_PIXELS = 44;

/** Something that the player switches on and off. */
export interface Flag {
  value: boolean;
}

type FrameStage = 'open' | 'joined';

/** How a player has the table set, which is kept between visits. */
export interface TableView {
  focus?: Focus;
  /** How far the frame was when Edges was switched on. Edges lasts while that holds, whoever joins the frame. */
  edgesWhile?: FrameStage;
}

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
  readonly showsEdgesOnly: Flag;
  /** Not remembered, as it would cover pieces of the next scatter. */
  readonly showsReference: Signal<boolean> = signal(false);
  /** A mystery has neither the reference picture nor the guide. */
  readonly isMystery: boolean;
  /** Whether the screen shows all of this, with nothing left to sharpen. */
  isDrawn = false;

  /** The groups to be seen lying on the table: neither hidden nor in anyone's hand. */
  readonly resting: ReadonlySignal<readonly Group[]>;
  readonly selected: ReadonlySignal<ReadonlySet<Group>>;
  readonly view: ReadonlySignal<TableView>;
  readonly canUndo: ReadonlySignal<boolean>;

  constructor(session: JigsawSession, picture: Picture, multiplayer?: Multiplayer, view?: TableView) {
    const start = session.state.peek();
    this.session = session;
    this.isMystery = session.opened.puzzle.mystery === true;
    this.multiplayer = multiplayer;
    this.picture = picture;
    this.cut = cutOf(start.grid);
    this.bounds = tableOf(start);
    this.viewport = new Viewport(
      this.bounds,
      () => this.contents(),
      (screen) => (view ? view.focus : this.closeUp(screen)),
    );

    const edges = piecesOf(start.grid).filter((piece) => isEdgePiece(start.grid, piece));
    const frame = computed((): FrameStage => (groupsOf(this.state, edges).length === 1 ? 'joined' : 'open'));
    const edgesWhile = signal(view?.edgesWhile);
    this.showsEdgesOnly = {
      get value(): boolean {
        return edgesWhile.value !== undefined && edgesWhile.value === frame.value;
      },
      set value(isOn) {
        edgesWhile.value = isOn ? frame.value : undefined;
      },
    };
    this.view = computed(() => ({ focus: this.viewport.focus.value, edgesWhile: edgesWhile.value }));
    this.canUndo = computed(() => planUndo(session.tidies.value, this.state) !== undefined);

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

  /** A room was scattered for someone else's screen, so a phone starts close to the loose piece nearest the middle. */
  private closeUp(screen: Size): Focus | undefined {
    const scale = FINGER_PIXELS / UNIT;
    const isPhone = Math.min(screen.width, screen.height) < PHONE_PIXELS;
    if (!this.multiplayer || !isPhone || fitted(this.contents(), screen).scale >= 0.8 * scale)
      return undefined;
    const [nearest = { x: 0, y: 0 }] = allGroups(this.state)
      .filter(isLoose)
      .map((group) => poseOf(this.state, firstOf(group)))
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    return { x: nearest.x, y: nearest.y, scale };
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
