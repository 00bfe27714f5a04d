import { clamp } from '../../../../schema/game/clamp.ts';
import {
  type Box,
  boxAround,
  centreOf,
  cornersOf,
  grown,
  mapBox,
  minus,
  type Point,
  plus,
  type Size,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { boxFromScreen, boxOf, boxToScreen, type Camera, fitted } from '../table/camera.ts';
import type { Target } from './pieces.ts';
import { glowOf } from './pieces.ts';
import { changesBetween, paintScene, rectOf, type Scene } from './scene.ts';

const OVERVIEW = { width: 1536, height: 1536 };
const PIECES_A_FRAME = 150;
const MOST_SEPARATE_CHANGES = 24;
/** A wheel's notches come several frames apart; sharpening between them would flicker. */
const ZOOM_PAUSE_MS = 90;

/**
 * The resting pieces on screen. A move repaints only what it changed. A pan or zoom shows at once what has been
 * painted before, from the screen or from an overview of the whole table, and sharpens it over the next frames.
 */
export class Surface {
  private readonly screen = new Sheet();
  private readonly overview = new Sheet();
  /** The screen as it was when the zoom began: scaling a scaled copy every frame would smear it. */
  private readonly beforeZoom = new Sheet();
  /** It is begun a frame after the screen, which the player is waiting for. */
  private hasOverview = false;
  private isZooming = false;
  private zoomedAt = 0;
  private scene: Scene | undefined;

  get canvas(): HTMLCanvasElement {
    return this.screen.canvas;
  }

  /** Brings the screen up to date, and returns whether later frames have more to do. Sizes are device pixels. */
  draw(scene: Scene, camera: Camera, size: Size, isBusy: boolean): boolean {
    const { screen, overview } = this;
    const changes = this.scene && changesBetween(this.scene, scene);
    const isResized = size.width !== screen.canvas.width || size.height !== screen.canvas.height;
    if (!changes) this.startOver(scene, camera, size);
    else {
      if (!this.hasOverview) this.startOverview(scene);
      if (changes.length > 0) this.repaintChanges(scene, changes);
      if (isResized || camera.scale !== screen.camera.scale) this.zoom(scene, camera, size);
      else if (camera.x !== screen.camera.x || camera.y !== screen.camera.y) this.pan(scene, camera);
    }
    this.scene = scene;

    if (performance.now() - this.zoomedAt < ZOOM_PAUSE_MS) return true;
    this.isZooming = false;
    if (!screen.isFresh) screen.refresh(scene, PIECES_A_FRAME);
    else if (changes && !isBusy) overview.refresh(scene, PIECES_A_FRAME / 2);
    return !screen.isFresh || !this.hasOverview || (!overview.isFresh && !isBusy);
  }

  /** Has the next frame paint everything. */
  forget(): void {
    this.scene = undefined;
  }

  private startOver(scene: Scene, camera: Camera, size: Size): void {
    const { screen } = this;
    screen.resize(size);
    screen.camera = camera;
    screen.repaint(scene);
    this.hasOverview = false;
  }

  private startOverview(scene: Scene): void {
    const { overview } = this;
    this.hasOverview = true;
    overview.resize(OVERVIEW);
    overview.camera = fitted(scene.bounds, OVERVIEW);
    overview.paint({ ...scene, resting: [] }, boxOf(OVERVIEW));
    overview.expireAll();
  }

  private repaintChanges(scene: Scene, changes: Box[]): void {
    // One box around them all may be the whole table, which pays only when that has few pieces for each change.
    const isMany = changes.length > Math.max(MOST_SEPARATE_CHANGES, scene.resting.length / PATCH_COST);
    const boxes = isMany ? [boxAround(changes.flatMap(cornersOf))] : changes;
    const on = ({ camera }: Sheet, box: Box): Box => grown(boxToScreen(camera, box), glowOf(camera, false));
    for (const box of boxes) {
      this.screen.paint(scene, on(this.screen, box));
      this.overview.expire(on(this.overview, box));
    }
    this.isZooming = false;
  }

  private pan(scene: Scene, camera: Camera): void {
    for (const strip of this.screen.scroll(minus(camera, this.screen.camera))) {
      this.sketch(scene, strip);
      this.screen.expire(strip);
    }
  }

  private zoom(scene: Scene, camera: Camera, size: Size): void {
    const { screen, beforeZoom } = this;
    if (!this.isZooming) {
      beforeZoom.resize(screen.canvas);
      beforeZoom.camera = screen.camera;
      beforeZoom.context.drawImage(screen.canvas, 0, 0);
    }
    screen.resize(size);
    screen.camera = camera;
    this.isZooming = true;
    this.zoomedAt = performance.now();
    this.sketch(scene, boxOf(size));
    screen.borrow(beforeZoom, boxOf(size));
    screen.expireAll();
  }

  private sketch(scene: Scene, box: Box): void {
    this.screen.paint({ ...scene, resting: [], showsGuide: false }, box);
    this.screen.borrow(this.overview, box);
  }
}

/** What a patch costs, in pieces, even when it is empty. */
const PATCH_COST = 6;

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
