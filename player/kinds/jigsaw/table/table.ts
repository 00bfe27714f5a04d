import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Cut, cutOf, isEdgePiece } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, boxAround, cornersOf, type Size } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import {
  allGroups,
  firstOf,
  type Group,
  groupOf,
  groupsOf,
  isLoose,
  type JigsawState,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { tableOf, workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import { afterTidy, planRing } from '../../../../schema/kinds/jigsaw/tidy.ts';
import type { Hold, JigsawSession, Multiplayer } from '../game.ts';
import type { Picture } from '../picture.ts';
import { FINISHES, type TableFinish, tableFinish } from '../preferences.ts';
import { fitted } from './camera.ts';
import { History } from './history.ts';
import { reachOf } from './lookup.ts';
import { readNotes } from './notes.ts';
import { coloursOf, finishFor, type Palette, readPalette } from './palette.ts';
import { Trays } from './trays.ts';
import { closeUp, FINGER_SCALE, type Focus, isPhone, Viewport } from './viewport.ts';

export const SELECTED = '#ffc53d';
const MARKED = '#4ff0ff';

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

interface TableOptions {
  multiplayer?: Multiplayer;
  view?: TableView;
  /** Whether the loose pieces start in a tray, in a game that has no trays saved. */
  startsInTray?: boolean;
}

/** What one player sees of a game, beyond its state. Input writes it and the renderer draws it. */
export class Table {
  readonly session: JigsawSession;
  readonly multiplayer: Multiplayer | undefined;
  readonly picture: Picture;
  readonly cut: Cut;
  readonly bounds: Box;
  readonly viewport: Viewport;
  readonly trays: Trays;
  readonly history: History;

  readonly hold: Signal<Hold | undefined> = signal();
  /** A piece of each selected group. */
  readonly selection: Signal<readonly number[]> = signal([]);
  /** The pieces of the colour that was picked in the picture, loose or not. */
  readonly marks: Signal<readonly number[]> = signal([]);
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

  /** Whether Edges hides a piece while it is loose. */
  readonly hides: ReadonlySignal<(piece: number) => boolean>;
  /** The groups in anyone's hand. */
  readonly lifted: ReadonlySignal<ReadonlySet<Group>>;
  /** The groups to be seen lying on the table: not hidden, lifted or in a tray. */
  readonly resting: ReadonlySignal<readonly Group[]>;
  readonly selected: ReadonlySignal<ReadonlySet<Group>>;
  /** The marks that show: those on loose pieces that are not hidden. */
  readonly marked: ReadonlySignal<ReadonlySet<number>>;
  /** The selection, or else the marked pieces. */
  readonly chosen: ReadonlySignal<readonly number[]>;
  /** The colour around each selected or marked group. */
  readonly halos: ReadonlySignal<ReadonlyMap<Group, string>>;
  readonly view: ReadonlySignal<TableView>;
  readonly finish: ReadonlySignal<TableFinish>;
  private colours: Palette | undefined;

  constructor(session: JigsawSession, picture: Picture, options: TableOptions = {}) {
    const { multiplayer, view, startsInTray = false } = options;
    const start = session.state.peek();
    this.session = session;
    this.isMystery = session.opened.puzzle.mystery === true;
    this.multiplayer = multiplayer;
    this.picture = picture;
    this.cut = cutOf(start.grid);
    this.bounds = tableOf(start);
    const { trays, steps } = readNotes(session, startsInTray);
    this.trays = new Trays(trays, start);
    this.history = new History(session, this.trays, steps, multiplayer !== undefined);
    this.viewport = new Viewport(
      this.bounds,
      () => this.contents(),
      (screen) => (view ? view.focus : this.firstFocus(screen)),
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
    this.finish = computed(() => {
      const name = tableFinish.value;
      return name === 'auto' ? finishFor(coloursOf(picture)) : FINISHES[name];
    });

    this.hides = computed(() => {
      const edgesOnly = this.showsEdgesOnly.value;
      return (piece) => edgesOnly && !isEdgePiece(start.grid, piece);
    });
    const holds = this.piecesInHands();
    this.lifted = computed(() => new Set(groupsOf(this.state, holds.value.flat())));
    this.resting = computed(() => {
      const [lifted, hides] = [this.lifted.value, this.hides.value];
      return this.unstowed().filter(
        (group) => !lifted.has(group) && !(isLoose(group) && hides(firstOf(group))),
      );
    });

    this.selected = computed(() => new Set(groupsOf(this.state, this.selection.value)));
    this.marked = computed(() => {
      const shows = (piece: number): boolean =>
        isLoose(groupOf(this.state, piece)) && !this.hides.value(piece);
      return new Set(this.marks.value.filter(shows));
    });
    this.chosen = computed(() =>
      this.selection.value.length > 0 ? this.selection.value : [...this.marked.value],
    );
    this.halos = computed(() => {
      const halos = new Map(groupsOf(this.state, [...this.marked.value]).map((group) => [group, MARKED]));
      for (const group of this.selected.value) halos.set(group, SELECTED);
      return halos;
    });
  }

  get state(): JigsawState {
    return this.session.state.value;
  }

  get palette(): Palette {
    this.colours ??= readPalette(this.cut, this.picture);
    return this.colours;
  }

  /** The box around the work area and every piece on the table, hidden or not. */
  contents(): Box {
    const { grid } = this.cut;
    const boxes = [workAreaOf(grid), ...this.unstowed().map((group) => reachOf(grid, group))];
    return boxAround(boxes.flatMap(cornersOf));
  }

  /** The pieces that take up no room on the table. In a room, the others see those in this player's trays. */
  absent(): number[] {
    return this.multiplayer ? [] : [...this.trays.stowed.value];
  }

  /** The game with the pieces of the trays laid out in free places, for people who do not have these trays. */
  laidOut(): JigsawState {
    const plan = planRing(this.state, [...this.trays.stowed.value], this.viewport.size.value);
    return plan ? afterTidy(this.state, plan) : this.state;
  }

  clearChosen(): void {
    batch(() => {
      this.selection.value = [];
      this.marks.value = [];
    });
  }

  private unstowed(): Group[] {
    const stowed = this.trays.stowed.value;
    return allGroups(this.state).filter((group) => !(isLoose(group) && stowed.has(firstOf(group))));
  }

  /** A phone starts close up where all would be tiny: with a tray, or at a room's table, which is for any screen. */
  private firstFocus(screen: Size): Focus | undefined {
    const stowed = this.trays.stowed.value;
    const isTiny = isPhone(screen) && fitted(this.contents(), screen).scale < 0.7 * FINGER_SCALE;
    return isTiny && (this.multiplayer || stowed.size > 0) ? closeUp(this.state, stowed, screen) : undefined;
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
