import {
  type Box,
  boxAround,
  cornersOf,
  grown,
  mapBox,
  minus,
  type Size,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import {
  carried,
  type Group,
  groupsOf,
  isLoose,
  type JigsawState,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import type { Hold } from '../multiplayer.ts';
import { boxOf, boxToScreen, type Camera, common, toScreen } from '../table/camera.ts';
import { reachOf } from '../table/lookup.ts';
import type { Table } from '../table/table.ts';
import { glowOf, paintPieces } from './pieces.ts';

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
