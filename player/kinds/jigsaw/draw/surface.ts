import {
  type Box,
  boxAround,
  cornersOf,
  grown,
  minus,
  type Size,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import { boxOf, boxToScreen, type Camera, fitted } from '../table/camera.ts';
import { glowOf } from './pieces.ts';
import { changesBetween, type Scene } from './scene.ts';
import { PATCH_COST, Sheet } from './sheet.ts';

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
