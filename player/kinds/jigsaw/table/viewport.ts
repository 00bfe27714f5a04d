import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Point, Size } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { type Box, boxAround, centreOf, cornersOf, grown } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { allGroups, firstOf, type JigsawState, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { shiftOnto, workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import { aimed, boxOf, boxToScreen, type Camera, fitted, fromScreen, steered } from './camera.ts';
import { reachOf } from './lookup.ts';

export const ZOOM_STEP = 1.4;

/** The point of the table in the middle of the screen, and the pixels for each table unit. */
export interface Focus extends Point {
  scale: number;
}

/** The part of the table that is on screen, in CSS pixels. */
export class Viewport {
  readonly size: Signal<Size> = signal({ width: 0, height: 0 });
  readonly camera: Signal<Camera> = signal({ x: 0, y: 0, scale: 1 });
  /** Undefined while the view is of everything. */
  readonly focus: ReadonlySignal<Focus | undefined> = computed(() =>
    this.isFitted.value ? undefined : { ...this.middleOnTable(), scale: this.camera.value.scale },
  );
  private readonly table: Box;
  private readonly contents: () => Box;
  private readonly isFitted = signal(true);
  private firstFocus: ((screen: Size) => Focus | undefined) | undefined;

  /** `firstFocus` is asked once the screen's size is known. */
  constructor(table: Box, contents: () => Box, firstFocus: (screen: Size) => Focus | undefined) {
    this.table = table;
    this.contents = contents;
    this.firstFocus = firstFocus;
  }

  fit(): void {
    this.show(fitted(this.contents(), this.size.value), true);
  }

  /** A view of everything stays one; any other keeps its middle. */
  resize(size: Size): void {
    if (size.width < 1 || size.height < 1) return;
    const focus = this.firstFocus ? this.firstFocus(size) : this.focus.value;
    this.firstFocus = undefined;
    batch(() => {
      this.size.value = size;
      if (focus) this.show(aimed(focus, this.middle(), focus.scale), false);
      else this.fit();
    });
  }

  steer(from: Point, to: Point, factor = 1): void {
    this.show(steered(this.camera.value, { from, to, factor }, this.table, this.size.value), false);
  }

  pan(by: Point): void {
    if (by.x !== 0 || by.y !== 0) this.steer({ x: 0, y: 0 }, by);
  }

  zoom(factor: number, at = this.middle()): void {
    this.steer(at, at, factor);
  }

  middleOnTable(): Point {
    return fromScreen(this.camera.value, this.middle());
  }

  /** Pans just far enough to show a box of the table. */
  reveal(box: Box): void {
    this.pan(shiftOnto(grown(boxOf(this.size.value), 1), boxToScreen(this.camera.value, box)));
  }

  private show(camera: Camera, isFitted: boolean): void {
    batch(() => {
      this.camera.value = camera;
      this.isFitted.value = isFitted;
    });
  }

  private middle(): Point {
    return centreOf(boxOf(this.size.value));
  }
}

/** A screen with a side shorter than this is a phone's. */
const PHONE_PIXELS = 500;
/** The scale of the smallest piece that a finger takes easily. */
export const FINGER_SCALE: number = 44 / UNIT;

export function isPhone({ width, height }: Size): boolean {
  return Math.min(width, height) < PHONE_PIXELS;
}

/** A view at finger size: of the largest group on the table, or else of the work area's first corner. */
export function closeUp(state: JigsawState, stowed: ReadonlySet<number>, screen: Size): Focus {
  const [largest] = allGroups(state)
    .filter((group) => !stowed.has(firstOf(group)))
    .sort((a, b) => b.pieces.length - a.pieces.length || b.layer - a.layer);
  const { left, top } = workAreaOf(state.grid);
  const inset = (length: number): number => length / 2 / FINGER_SCALE - UNIT / 2;
  const { x, y }: Point = largest
    ? poseOf(state, largest.pieces.at(-1) as number)
    : { x: Math.min(0, left + inset(screen.width)), y: Math.min(0, top + inset(screen.height)) };
  return { x, y, scale: FINGER_SCALE };
}

/** About what the frame leaves for the table. It is needed for a deal, before there is a table to measure. */
export function roomForTable(): Size {
  const isLow = innerHeight < 480 && innerWidth >= 560;
  const isRoomy = innerWidth >= 960 && !isLow;
  const [across, down] = isLow ? [210, 12] : isRoomy ? [80, 190] : [12, 112];
  return { width: Math.max(1, innerWidth - across), height: Math.max(1, innerHeight - down) };
}

/** Whether this is a phone, on which the whole table would make the pieces too small for a finger. */
export function needsTray(state: JigsawState): boolean {
  const corners = allGroups(state).flatMap((group) => cornersOf(reachOf(state.grid, group)));
  const { scale } = fitted(boxAround(corners), roomForTable());
  return isPhone({ width: innerWidth, height: innerHeight }) && scale < 0.8 * FINGER_SCALE;
}
