import { pieceOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { grown, minus } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf, UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { type Group, groupOf, type JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import { boxOf, boxToScreen, common } from '../table/camera.ts';
import { reachOf } from '../table/lookup.ts';
import type { Table } from '../table/table.ts';
import type { View } from './lift.ts';
import { pathsOf } from './paths.ts';
import { place } from './pieces.ts';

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
