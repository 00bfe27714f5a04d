import { distance, type Point, type Size } from '../geometry.ts';
import type { Polygon } from './polygons.ts';

const ROUNDS = 12;
/** A side below this share of a typical cell's width is stretched. */
const SHORT_SIDE = 0.6;
/** By the number of sides, how far a regular polygon's corner stands out, for the distance between its neighbours. */
const CORNER_HEIGHTS = [0, 0, 0, 0.87, 0.5, 0.36, 0.29, 0.24, 0.21];

/** The sides of a typical cell, which is square unless the picture is thinner than that. */
export function typicalCell({ width, height }: Size, count: number): { narrow: number; long: number } {
  const area = (width * height) / count;
  const narrow = Math.min(Math.sqrt(area), width, height);
  return { narrow, long: area / narrow };
}

export function massOf(polygon: Polygon): { area: number; centre: Point } {
  let x = 0;
  let y = 0;
  let twiceArea = 0;
  let from = polygon.at(-1) as Point;
  for (const to of polygon) {
    const cross = from.x * to.y - to.x * from.y;
    x += (from.x + to.x) * cross;
    y += (from.y + to.y) * cross;
    twiceArea += cross;
    from = to;
  }
  return { area: twiceArea / 2, centre: { x: x / (3 * twiceArea), y: y / (3 * twiceArea) } };
}

/**
 * Nudges the corners, in place, until no polygon is much smaller than the others, no side is short and no corner sharp.
 * Those on the border slide along it, and all end on whole numbers.
 */
export function evenOut(polygons: readonly Polygon[], size: Size): void {
  const { narrow, long } = typicalCell(size, polygons.length);
  const moves = new Map(polygons.flat().map((corner) => [corner, { corner, x: 0, y: 0 }]));
  const rings = polygons.map((polygon) => ({
    polygon,
    ring: polygon.map((corner) => moves.get(corner) as Move),
  }));
  const sliding = [...moves.values()].map((move) => {
    const { x, y } = move.corner;
    return { move, across: x > 0 && x < size.width, down: y > 0 && y < size.height };
  });

  for (let round = 0; round < ROUNDS; round++) {
    for (const { polygon, ring } of rings) {
      const { area, centre } = massOf(polygon);
      const growth = 0.2 * (1 - Math.min(2, area / (narrow * long)));
      // This runs once, mostly before it is compiled, when each pair or iterator would be a real allocation.
      for (let index = 0; index < ring.length; index++) {
        const last = ring.at(index - 1) as Move;
        const move = ring[index] as Move;
        const next = ring[(index + 1) % ring.length] as Move;
        push(move, centre, growth);
        push(move, regularCorner(last.corner, next.corner, ring.length), -0.14);
        const stretch = 0.16 * Math.max(0, (SHORT_SIDE * narrow) / distance(move.corner, last.corner) - 1);
        push(move, last.corner, stretch);
        push(last, move.corner, stretch);
      }
    }
    for (const { move, across, down } of sliding) {
      if (across) move.corner.x += move.x;
      if (down) move.corner.y += move.y;
      move.x = move.y = 0;
    }
  }
  for (const corner of moves.keys())
    Object.assign(corner, { x: Math.round(corner.x), y: Math.round(corner.y) });
}

/** Where the corner between two others would be in a regular polygon. */
function regularCorner(last: Point, next: Point, sides: number): Point {
  const height = CORNER_HEIGHTS[sides] ?? 0.18;
  return {
    x: (last.x + next.x) / 2 + height * (next.y - last.y),
    y: (last.y + next.y) / 2 - height * (next.x - last.x),
  };
}

/** How far a corner is to go in this round. */
interface Move extends Point {
  corner: Point;
}

/** Away from a point, by a share of the distance from it. */
function push(move: Move, from: Point, share: number): void {
  move.x += share * (move.corner.x - from.x);
  move.y += share * (move.corner.y - from.y);
}
