import { pieceOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import {
  type Box,
  boxAround,
  cornersOf,
  grown,
  mapBox,
  minus,
  type Size,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf, UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import {
  carried,
  type Group,
  groupOf,
  groupsOf,
  isLoose,
  type JigsawState,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import type { Hold } from '../game.ts';
import { boxOf, boxToScreen, type Camera, common, toScreen } from '../table/camera.ts';
import { reachOf } from '../table/lookup.ts';
import type { Table } from '../table/table.ts';
import { pathsOf } from './paths.ts';
import { glowOf, paintPieces, place } from './pieces.ts';

/** Of a group larger than the screen, this share of the screen is painted beyond each side. */
const SPARE = 0.25;
const MOST_STRETCH = 1.3;

/** Held groups as they lie around the middle of the first piece. */
interface HeldGroups {
  state: JigsawState;
  pieces: readonly number[];
  turn: number;
  sources: Group[];
  groups: Group[];
  reach: Box;
}

export interface View {
  /** In device pixels, of which `ratio` make a CSS pixel. */
  camera: Camera;
  ratio: number;
  /** The CSS pixels of the table and the trays together. */
  room: Size;
}

/** Pieces in a hand: painted once on a canvas of their own, which a drag then only moves. */
export class Lift {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'jigsaw-lift' });
  private readonly canvas = this.element.appendChild(document.createElement('canvas'));
  private held: HeldGroups | undefined;
  /** `area` is in pixels at `scale`, from the middle of the first piece. */
  private painted: { groups: Group[]; scale: number; area: Box } | undefined;

  draw(table: Table, hold: Hold, { camera, ratio, room }: View, halo?: string): void {
    const { groups, reach } = this.gather(table.state, hold);
    const at = toScreen(camera, hold.pose);
    const { width, height } = room;
    const screen = mapBox(boxOf({ width: width * ratio, height: height * ratio }), (corner) =>
      minus(corner, at),
    );
    const own = { x: 0, y: 0, scale: camera.scale };
    const whole = grown(boxToScreen(own, reach), glowOf(own, true));
    const needed = common(whole, screen);
    this.element.hidden = !needed;
    if (!needed) return;

    if (this.painted?.groups !== groups || !covers(this.painted, needed, camera.scale)) {
      const area = common(whole, grown(screen, SPARE * ratio * Math.min(width, height))) as Box;
      this.canvas.width = area.right - area.left;
      this.canvas.height = area.bottom - area.top;
      const context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
      const target = { context, camera: { ...own, x: -area.left, y: -area.top } };
      paintPieces(target, table, { groups, haloOf: () => halo, isLifted: true }, boxOf(this.canvas));
      // Enlarged, a group would no longer show where its far end goes.
      this.element.classList.toggle('single', groups.length === 1 && groups.every(isLoose));
      this.painted = { groups, scale: camera.scale, area };
    }
    const { area, scale } = this.painted;
    this.canvas.style.transform = `scale(${camera.scale / scale / ratio}) translate(${area.left}px, ${area.top}px)`;
    this.element.style.transform = `translate(${Math.round(at.x) / ratio}px, ${Math.round(at.y) / ratio}px)`;
  }

  /** In a room the state keeps changing under held pieces, which seldom calls for painting them again. */
  private gather(state: JigsawState, { pieces, pose: { turn } }: Hold): HeldGroups {
    const last = this.held?.turn === turn && this.held.pieces === pieces ? this.held : undefined;
    if (last?.state === state) return last;
    const sources = groupsOf(state, pieces);
    if (last?.sources.length === sources.length && sources.every((group, at) => group === last.sources[at])) {
      this.held = { ...last, state };
    } else {
      const from = poseOf(state, pieces[0] as number);
      const groups = sources.map((group) => carried(group, from, { x: 0, y: 0, turn }));
      const reach = boxAround(groups.flatMap((group) => cornersOf(reachOf(state.grid, group))));
      this.held = { state, pieces, turn, sources, groups, reach };
    }
    return this.held;
  }
}

function covers(painted: { scale: number; area: Box }, needed: Box, scale: number): boolean {
  const stretch = scale / painted.scale;
  const area = boxToScreen({ x: 0, y: 0, scale: stretch }, painted.area);
  return (
    Math.max(stretch, 1 / stretch) < MOST_STRETCH &&
    area.left <= needed.left &&
    area.top <= needed.top &&
    area.right >= needed.right &&
    area.bottom >= needed.bottom
  );
}

/** Of a large group, only so many pieces along the new seam light up. */
const MOST_PIECES = 24;

/** The pieces that have just snapped onto a larger group, where they touch it. */
export function snappedBetween(before: JigsawState, after: JigsawState): Group | undefined {
  if (after.joins <= before.joins) return undefined;
  const isNewSeam = (piece: number, other: number | undefined): boolean =>
    other !== undefined &&
    after.groupOf[other] === after.groupOf[piece] &&
    before.groupOf[other] !== before.groupOf[piece];
  const snapped = piecesOf(after.grid).filter(
    (piece) =>
      after.groupOf[piece] !== before.groupOf[piece] &&
      pieceOf(after.grid, piece).neighbours.some((other) => isNewSeam(piece, other)),
  );
  if (snapped[0] === undefined) return undefined;
  const group = groupOf(after, snapped[0]);
  const pieces = snapped.filter((piece) => groupOf(after, piece) === group);
  return { ...group, pieces: pieces.slice(0, MOST_PIECES) };
}

/** A flash of light over pieces that have joined. Its CSS animation fades it, and then it removes itself. */
export function glintOver(
  table: Table,
  group: Group,
  { camera, ratio, room }: View,
): HTMLElement | undefined {
  const glow = 4 + 0.1 * UNIT * camera.scale;
  const screen = boxOf({ width: room.width * ratio, height: room.height * ratio });
  const area = common(grown(boxToScreen(camera, reachOf(table.cut.grid, group)), 2 * glow), screen);
  if (!area) return undefined;

  const size = { width: area.right - area.left, height: area.bottom - area.top };
  const canvas = Object.assign(document.createElement('canvas'), size, { className: 'jigsaw-glint' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { outline } = pathsOf(table.cut, group.pieces);
  place({ context, camera: { ...camera, ...minus(camera, { x: area.left, y: area.top }) } }, group, 0);
  context.fillStyle = '#fff6';
  context.fill(outline);
  context.strokeStyle = '#fffbe8';
  context.shadowColor = '#ffd766';
  context.shadowBlur = glow;
  context.lineWidth = glow / 3 / camera.scale;
  context.lineJoin = 'round';
  context.stroke(outline);

  canvas.style.cssText = `left: ${area.left / ratio}px; top: ${area.top / ratio}px; width: ${size.width / ratio}px`;
  canvas.addEventListener('animationend', () => canvas.remove());
  return canvas;
}
