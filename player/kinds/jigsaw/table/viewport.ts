import { type Signal, signal } from '@preact/signals';
import { type Box, grown, type Point, type Size } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { shiftOnto } from '../../../../schema/kinds/jigsaw/table.ts';
import { boxOf, boxToScreen, type Camera, centreOf, fitted, steered } from './camera.ts';

export const ZOOM_STEP = 1.4;

/** The part of the table that is on screen, in CSS pixels. */
export class Viewport {
  readonly size: Signal<Size> = signal({ width: 0, height: 0 });
  readonly camera: Signal<Camera> = signal({ x: 0, y: 0, scale: 1 });
  private readonly table: Box;
  private readonly contents: () => Box;
  private isFitted = true;

  constructor(table: Box, contents: () => Box) {
    this.table = table;
    this.contents = contents;
  }

  fit(): void {
    this.isFitted = true;
    this.camera.value = fitted(this.contents(), this.size.value);
  }

  /** A view of everything stays one; any other keeps its middle. */
  resize(size: Size): void {
    const from = this.middle();
    this.size.value = size;
    if (this.isFitted) this.fit();
    else this.steer(from, this.middle());
  }

  steer(from: Point, to: Point, factor = 1): void {
    this.isFitted = false;
    this.camera.value = steered(this.camera.value, { from, to, factor }, this.table, this.size.value);
  }

  pan(by: Point): void {
    if (by.x !== 0 || by.y !== 0) this.steer({ x: 0, y: 0 }, by);
  }

  zoom(factor: number, at = this.middle()): void {
    this.steer(at, at, factor);
  }

  /** Pans just far enough to show a box of the table. */
  reveal(box: Box): void {
    this.pan(shiftOnto(grown(boxOf(this.size.value), 1), boxToScreen(this.camera.value, box)));
  }

  private middle(): Point {
    return centreOf(boxOf(this.size.value));
  }
}
