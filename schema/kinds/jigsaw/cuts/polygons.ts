import { clamp } from '../../../game/clamp.ts';
import { createRandom, type Random } from '../../../game/random.ts';
import { type Curve, straight } from '../curve.ts';
import { type Box, boxAround, centreOf, distance, grown, minus, type Point } from '../geometry.ts';
import { type Cutting, OVERHANG, type Piece, pack, Side } from './cutter.ts';
import { drawTab, headOf } from './tab.ts';

/** Corners, clockwise. Polygons that meet at a corner share the one object. */
export type Polygon = readonly Point[];

/** A side this long has room for a tab as large as the classic cut's. */
const FULL_TAB_SIDE = 880;
const LARGEST_TAB = 0.9;
/** The most that a tab at full size reaches out from its side and along it, and a shoulder out from its corner. */
const REACH = { out: 270, along: 155, shoulder: 50 };
/** A tab that would crowd its socket's piece is tried the other way round, then at each of these sizes. */
const SHRINKS = [1, 1, 0.88, 0.88, 0.76, 0.76, 0.64, 0.64, 0.5, 0.5];
/** A short side with the classic cut's full dip beside the tab would hide the polygon. */
const DIP = 0.65;
const HEAD_RADIUS = 132;
/** The least that is left of a piece between a socket and anything else. */
const WALL = 85;

/** A tab's head. */
interface Disc extends Point {
  radius: number;
}

/** Makes pieces of polygons that tile the picture, with a tab on every side that two of them share. */
export function interlock(polygons: readonly Polygon[], seed: number): Cutting {
  const meeting = polygonsByCorner(polygons);
  const pieces = polygons.map((polygon, piece): Piece => {
    const neighbours = edgesOf(polygon).map(({ from, to }) =>
      meeting.get(from)?.find((other) => other !== piece && meeting.get(to)?.includes(other)),
    );
    return { cell: cellOf(polygon, neighbours), neighbours };
  });
  return { pieces, drawSides: () => drawSides(polygons, pieces, createRandom(seed)) };
}

/** The smallest cell that the piece cannot outreach, whichever way its tabs go, so that loose pieces lie close. */
function cellOf(polygon: Polygon, neighbours: Piece['neighbours']): Box {
  const body = grown(boxAround(polygon), REACH.shoulder);
  const [x, y] = [Math.round(centreOf(body).x), Math.round(centreOf(body).y)];
  let [across, down] = [body.right - x, body.bottom - y];
  edgesOf(polygon).forEach(({ from, to }, side) => {
    if (neighbours[side] === undefined) return;
    const length = distance(from, to);
    const dx = (to.x - from.x) / length;
    const dy = (to.y - from.y) / length;
    const out = REACH.out * tabSizeFor(length);
    const along = REACH.along * tabSizeFor(length) + length / 20;
    across = Math.max(across, Math.abs((from.x + to.x) / 2 + out * dy - x) + Math.abs(along * dx));
    down = Math.max(down, Math.abs((from.y + to.y) / 2 - out * dx - y) + Math.abs(along * dy));
  });
  const [width, height] = [across, down].map((reach) => Math.max(100, Math.ceil(reach) - OVERHANG)) as [
    number,
    number,
  ];
  return { left: x - width, top: y - height, right: x + width, bottom: y + height };
}

function tabSizeFor(length: number): number {
  return Math.min(LARGEST_TAB, length / FULL_TAB_SIDE);
}

/** The indexes of the polygons that meet at each corner. */
export function polygonsByCorner(polygons: readonly Polygon[]): Map<Point, number[]> {
  const meeting = new Map<Point, number[]>();
  for (const [index, polygon] of polygons.entries()) {
    for (const corner of polygon) if (!meeting.get(corner)?.push(index)) meeting.set(corner, [index]);
  }
  return meeting;
}

export function edgesOf(polygon: Polygon): { from: Point; to: Point }[] {
  return polygon.map((from, index) => ({ from, to: polygon[(index + 1) % polygon.length] as Point }));
}

function drawSides(polygons: readonly Polygon[], pieces: readonly Piece[], random: Random): Side[][] {
  const sides: Side[][] = [];
  const sockets = polygons.map((): Disc[] => []);
  /** Each piece's tabs less its sockets, so far. */
  const surplus = polygons.map(() => 0);

  function hasRoom(piece: number, head: Disc, ends: Point[]): boolean {
    const others = edgesOf(polygons[piece] as Polygon).filter(
      ({ from, to }) => !(ends.includes(from) && ends.includes(to)),
    );
    return (
      others.every(({ from, to }) => distanceToEdge(head, from, to) >= head.radius + WALL) &&
      (sockets[piece] as Disc[]).every((other) => distance(head, other) >= head.radius + other.radius + WALL)
    );
  }

  function drawShared(piece: number, neighbour: number, from: Point, to: Point): Side {
    const size = tabSizeFor(distance(from, to));
    // The piece with fewer tabs is likelier to get this one, so that few are all holes or all knobs.
    let isTab = random.next() < 0.5 + ((surplus[neighbour] as number) - (surplus[piece] as number)) / 8;
    for (let attempt = 0; ; attempt++, isTab = !isTab) {
      const scale = size * (SHRINKS[attempt] as number);
      const curve = tabbedCurve(from, to, isTab ? 1 : -1, scale, random);
      const head = { ...headOf(curve), radius: HEAD_RADIUS * scale };
      const [owner, hollowed] = isTab ? [piece, neighbour] : [neighbour, piece];
      if (attempt < SHRINKS.length - 1 && !hasRoom(hollowed, head, [from, to])) continue;
      sockets[hollowed]?.push(head);
      (surplus[owner] as number)++;
      (surplus[hollowed] as number)--;
      return new Side(isTab ? 'tab' : 'socket', neighbour, pack(curve));
    }
  }

  for (const [piece, polygon] of polygons.entries()) {
    sides[piece] = edgesOf(polygon).map(({ from, to }, index): Side => {
      const neighbour = pieces[piece]?.neighbours[index];
      if (neighbour === undefined) return new Side('flat', neighbour, pack(straight(from, to)));
      const drawn = sides[neighbour]?.[polygons[neighbour]?.indexOf(to) as number];
      return drawn?.seenFromBeyond(neighbour) ?? drawShared(piece, neighbour, from, to);
    });
  }
  return sides;
}

/** With a `bulge` of 1 the tab is on the left of the way, which is outside a clockwise piece. */
function tabbedCurve(from: Point, to: Point, bulge: number, scale: number, random: Random): Curve {
  const length = distance(from, to) / scale;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const points = drawTab(length, random).map(({ along, out: height }) => {
    const out = bulge * (height < 0 ? DIP * height : height);
    return { x: Math.round(from.x + along * dx + out * dy), y: Math.round(from.y + along * dy - out * dx) };
  });
  return [from, ...points.slice(1, -1), to];
}

function distanceToEdge(point: Point, from: Point, to: Point): number {
  const way = minus(to, from);
  const { x, y } = minus(point, from);
  const share = clamp((x * way.x + y * way.y) / (way.x * way.x + way.y * way.y), 0, 1);
  return distance({ x, y }, { x: share * way.x, y: share * way.y });
}
