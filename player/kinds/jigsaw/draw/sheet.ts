import { clamp } from '../../../../schema/game/clamp.ts';
import {
  type Box,
  centreOf,
  mapBox,
  type Point,
  plus,
  type Size,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { boxFromScreen, boxOf, boxToScreen, type Camera } from '../table/camera.ts';
import type { Target } from './pieces.ts';
import { paintScene, rectOf, type Scene } from './scene.ts';

/** What a patch costs, in pieces, even when it is empty. */
export const PATCH_COST = 6;

/** A canvas that shows the table from one camera, and knows which of its patches are still to be painted. */
export class Sheet implements Target {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  readonly context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  camera: Camera = { x: 0, y: 0, scale: 1 };
  private stale: Box[] = [];

  get isFresh(): boolean {
    return this.stale.length === 0;
  }

  resize({ width, height }: Size): void {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  /** Marks a box of pixels for `refresh`, in patches of up to about a hundred pieces. */
  expire(box: Box): void {
    const { left, top, right, bottom } = within(box, this.canvas);
    const side = clamp(Math.round(10 * UNIT * this.camera.scale), 64, 512);
    for (let y = top; y < bottom; y += side) {
      for (let x = left; x < right; x += side) {
        this.stale.push({
          left: x,
          top: y,
          right: Math.min(right, x + side),
          bottom: Math.min(bottom, y + side),
        });
      }
    }
  }

  /** Marks everything, to be painted from the middle outwards. */
  expireAll(): void {
    this.stale = [];
    this.expire(boxOf(this.canvas));
    const middle = centreOf(boxOf(this.canvas));
    const distance = (box: Box): number => Math.hypot(centreOf(box).x - middle.x, centreOf(box).y - middle.y);
    this.stale.sort((a, b) => distance(b) - distance(a));
  }

  /** Paints stale patches until about `budget` pieces are done. Canvases paint later, so a clock would not tell. */
  refresh(scene: Scene, budget: number): void {
    for (let spent = 0; spent < budget && !this.isFresh; ) {
      spent += PATCH_COST + this.paint(scene, this.stale.pop() as Box);
    }
  }

  paint(scene: Scene, box: Box): number {
    const area = within(box, this.canvas);
    return hasArea(area) ? paintScene(this, scene, area) : 0;
  }

  /** Paints everything now. */
  repaint(scene: Scene): void {
    this.stale = [];
    this.paint(scene, boxOf(this.canvas));
  }

  /** Pans by whole pixels, keeping what is painted, and returns the strips that this uncovers. */
  scroll(by: Point): Box[] {
    const all = boxOf(this.canvas);
    const shifted = (box: Box): Box =>
      within(
        mapBox(box, (corner) => plus(corner, by)),
        this.canvas,
      );
    const kept = shifted(all);
    this.context.drawImage(this.canvas, by.x, by.y);
    this.camera = { ...this.camera, ...plus(this.camera, by) };
    this.stale = this.stale.map(shifted).filter(hasArea);
    return [
      { ...all, bottom: kept.top },
      { ...all, top: kept.bottom },
      { ...kept, left: 0, right: kept.left },
      { ...kept, left: kept.right, right: all.right },
    ].filter(hasArea);
  }

  /** Fills a box of pixels with another sheet's view of it, scaled to fit. */
  borrow(other: Sheet, box: Box): void {
    const source = boxToScreen(other.camera, boxFromScreen(this.camera, box));
    this.context.drawImage(other.canvas, ...rectOf(source), ...rectOf(box));
  }
}

/** The whole pixels of a box that are on a canvas. */
function within({ left, top, right, bottom }: Box, { width, height }: Size): Box {
  return {
    left: clamp(Math.floor(left), 0, width),
    top: clamp(Math.floor(top), 0, height),
    right: clamp(Math.ceil(right), 0, width),
    bottom: clamp(Math.ceil(bottom), 0, height),
  };
}

function hasArea({ left, top, right, bottom }: Box): boolean {
  return left < right && top < bottom;
}
