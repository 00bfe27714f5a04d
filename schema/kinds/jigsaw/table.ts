import { clamp } from '../../game/clamp.ts';
import { cutOf, OVERHANG } from './cut.ts';
import { type Box, grown, type Point, type Size } from './geometry.ts';
import { countOf, type Grid, sizeOf, times } from './grid.ts';

/** How far a scattered piece may lie from its spot, so that a scatter does not look ruled. */
export const JITTER = 50;

/** The table has room to scatter for a window up to this much wider than high, or higher than wide. */
const LONGEST_WINDOW = 2.5;

/** Up to this many pieces are few enough for the gaps between rings of them to show. */
const FEW_PIECES = 50;

interface Setting {
  grid: Grid;
  rotation: boolean;
}

/** The middle of the table, which starts clear and just holds the finished picture. */
export function workAreaOf(grid: Grid): Box {
  const { width, height } = sizeOf(grid);
  return { left: -width / 2, top: -height / 2, right: width / 2, bottom: height / 2 };
}

/** The distance between spots at which no two pieces touch. */
export function pitchOf({ grid, rotation }: Setting): Size {
  const gap = 2 * (OVERHANG + JITTER);
  const { width, height } = cutOf(grid).largestCell;
  const longest = Math.max(width, height);
  return {
    width: gap + (rotation ? longest : width),
    height: gap + (rotation ? longest : height),
  };
}

/** The square that every piece's cell stays inside. Being square, it holds any group at any turn. */
export function tableOf(setting: Setting): Box {
  const { width, height } = sizeOf(setting.grid);
  const pitch = pitchOf(setting);
  const area = width * height + countOf(setting.grid) * pitch.width * pitch.height;
  const side = Math.max(width, height, Math.ceil(Math.sqrt(area * LONGEST_WINDOW)));
  const reach = Math.ceil(side / 2) + 2 * Math.max(pitch.width, pitch.height);
  return grown({ left: 0, top: 0, right: 0, bottom: 0 }, reach);
}

/** The shortest shift that brings `bounds` onto the table. */
export function shiftOnto(table: Box, bounds: Box): Point {
  return {
    x: clamp(0, table.left - bounds.left, table.right - bounds.right),
    y: clamp(0, table.top - bounds.top, table.bottom - bounds.bottom),
  };
}

/** Spots for loose pieces, in the order that fills a window of this shape outwards from the work area. */
export function spotsAround(setting: Setting, window: Size): Point[] {
  const work = workAreaOf(setting.grid);
  const pitch = pitchOf(setting);
  const reach = tableOf(setting).right;
  const shape = clamp(window.width / window.height, 1 / LONGEST_WINDOW, LONGEST_WINDOW);
  // A very long picture has a vast table, of which the pieces need only the part beside it.
  const depth = 2 * Math.ceil(Math.sqrt(countOf(setting.grid)));
  const xs = stopsAlong(work.right, pitch.width, Math.min(reach, work.right + depth * pitch.width));
  const snug = countOf(setting.grid) <= FEW_PIECES ? snugFrame(setting, shape) : { ...work, spots: [] };
  const beyond = stopsAlong(work.bottom, pitch.height, Math.min(reach, work.bottom + depth * pitch.height))
    .flatMap((y) => xs.map((x) => ({ x, y })))
    .filter(
      ({ x, y }) =>
        Math.abs(x) - pitch.width / 2 >= snug.right || Math.abs(y) - pitch.height / 2 >= snug.bottom,
    );
  const outwards = (spots: Point[]): Point[] =>
    spots
      .map((spot) => {
        const across = (Math.abs(spot.x) + pitch.width / 2) / shape;
        const down = Math.abs(spot.y) + pitch.height / 2;
        return { spot, ring: Math.max(across, down), along: Math.min(across, down) };
      })
      .sort((a, b) => a.ring - b.ring || a.along - b.along)
      .map(({ spot }) => spot);
  return [...outwards(snug.spots), ...outwards(beyond)];
}

/** The smallest box of this shape around the work area that has a spot for each piece, with the spots spread over it. */
function snugFrame(setting: Setting, shape: number): { right: number; bottom: number; spots: Point[] } {
  const work = workAreaOf(setting.grid);
  const pitch = pitchOf(setting);
  const reach = tableOf(setting).right;
  const lattice = (xs: number[], ys: number[]): Point[] => ys.flatMap((y) => xs.map((x) => ({ x, y })));
  for (let size = Math.max(work.bottom, work.right / shape); ; size *= 1.02) {
    const [right, bottom] = [Math.min(reach, Math.ceil(size * shape)), Math.min(reach, Math.ceil(size))];
    const sides = spread(work.right, right, pitch.width).flatMap((x) => [-x, x]);
    const ends = spread(work.bottom, bottom, pitch.height).flatMap((y) => [-y, y]);
    // The corners go either to the rows above and below, or to the columns at the sides.
    const byRows = [
      ...lattice(spread(-right, right, pitch.width), ends),
      ...lattice(sides, spread(work.top, work.bottom, pitch.height)),
    ];
    const byColumns = [
      ...lattice(sides, spread(-bottom, bottom, pitch.height)),
      ...lattice(spread(work.left, work.right, pitch.width), ends),
    ];
    const spots = byRows.length >= byColumns.length ? byRows : byColumns;
    if (spots.length >= countOf(setting.grid) || Math.min(right, bottom) === reach)
      return { right, bottom, spots };
  }
}

/** As many evenly spaced positions as fit between two ends. */
function spread(from: number, to: number, pitch: number): number[] {
  const count = Math.max(0, Math.floor((to - from) / pitch));
  const step = Math.floor((to - from) / count);
  return times(count, (index) => from + Math.floor(step / 2) + index * step);
}

/** Positions on one axis: spread evenly beside the work area, and packed from its ends out to `limit`. */
function stopsAlong(workEnd: number, pitch: number, limit: number): number[] {
  const beside = Math.floor((2 * workEnd) / pitch);
  const stops = Array.from(
    { length: beside },
    (_, index) => Math.round((workEnd * (2 * index + 1)) / beside) - workEnd,
  );
  for (let stop = workEnd + pitch / 2; stop + pitch / 2 <= limit; stop += pitch) stops.push(-stop, stop);
  return stops;
}
