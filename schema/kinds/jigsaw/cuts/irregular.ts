import { Delaunay } from 'd3-delaunay';
import { clamp } from '../../../game/clamp.ts';
import { createRandom, type Random } from '../../../game/random.ts';
import { boxAround, centreOf, distance, minus, type Point, type Size } from '../geometry.ts';
import { countOf, type Grid, sizeOf, times } from '../grid.ts';
import type { Cutting } from './cutter.ts';
import { evenOut, massOf, typicalCell } from './even-out.ts';
import { edgesOf, interlock, type Polygon, polygonsByCorner } from './polygons.ts';

/** More rounds make the pieces more alike. */
const SPREADING_ROUNDS = 2;
const CANDIDATES = 6;
/** Few pavings have a sliver, and those are drawn again. */
const MOST_ATTEMPTS = 8;
/** A side below this share of a typical piece's width is closed up. */
const TINY_SIDE = 0.42;

/** Crazy paving: the Voronoi cells of random sites, reshaped until each side can carry a tab. */
export function cutIrregular(grid: Grid): Cutting {
  const [size, random] = [sizeOf(grid), createRandom(grid.seed)];
  for (let attempt = 1; ; attempt++) {
    const polygons = pave(size, countOf(grid), random);
    if (attempt === MOST_ATTEMPTS || !hasSliver(polygons, size)) return interlock(polygons, random.seed());
  }
}

function pave(size: Size, count: number, random: Random): Polygon[] {
  let sites = scatterSites(size, count, random);
  for (let round = 0; round < SPREADING_ROUNDS; round++)
    sites = mapCells(sites, size, (cell) => massOf(cell).centre);
  const cells = mapCells(sites, size, sharingCorners(size));
  const polygons = withoutTinySides(cells, size, TINY_SIDE * typicalCell(size, count).narrow);
  evenOut(polygons, size);
  return polygons;
}

/** Whether any polygon has under 0.4 of the mean area, or a corner sharper than 45 degrees. */
function hasSliver(polygons: readonly Polygon[], { width, height }: Size): boolean {
  const isSharp = (corner: Point, index: number, polygon: Polygon): boolean => {
    const a = minus(polygon.at(index - 1) as Point, corner);
    const b = minus(polygon[(index + 1) % polygon.length] as Point, corner);
    return a.x * b.x + a.y * b.y > Math.abs(a.x * b.y - a.y * b.x);
  };
  const smallest = (0.4 * width * height) / polygons.length;
  return polygons.some((polygon) => massOf(polygon).area < smallest || polygon.some(isSharp));
}

/** Each site is the loneliest of a few random tries, so they neither clump nor line up. They come in reading order. */
function scatterSites({ width, height }: Size, count: number, random: Random): Point[] {
  const spacing = typicalCell({ width, height }, count).long;
  const stride = Math.ceil(width / spacing) + 2;
  const nearby = [-stride, 0, stride].flatMap((step) => [step - 1, step, step + 1]);
  const rowOf = ({ y }: Point): number => Math.floor(y / spacing);
  const bucketOf = (point: Point): number => rowOf(point) * stride + Math.floor(point.x / spacing);
  const buckets = new Map<number, Point[]>();

  function roomAt(point: Point): number {
    // Its mirror image beyond the border counts as a neighbour, or sites would crowd there.
    const across = Math.min(point.x, width - point.x);
    const down = Math.min(point.y, height - point.y);
    let room = Math.min(
      spacing,
      width > spacing ? 2 * across : spacing,
      height > spacing ? 2 * down : spacing,
    );
    const bucket = bucketOf(point);
    for (const step of nearby) {
      const sites = buckets.get(bucket + step);
      if (sites) for (const site of sites) room = Math.min(room, distance(point, site));
    }
    return room;
  }

  return times(count, () => {
    const { site } = times(CANDIDATES, () => ({ x: width * random.next(), y: height * random.next() }))
      .map((point) => ({ site: point, room: roomAt(point) }))
      .reduce((best, next) => (next.room > best.room ? next : best));
    buckets.set(bucketOf(site), [...(buckets.get(bucketOf(site)) ?? []), site]);
    return site;
  }).sort((a, b) => rowOf(a) - rowOf(b) || a.x - b.x);
}

/** Passes each site's Voronoi cell to `use`, one at a time, since keeping them all swells the heap. */
function mapCells<Result>(
  sites: readonly Point[],
  { width, height }: Size,
  use: (cell: Polygon) => Result,
): Result[] {
  // In a thin picture the sites are nearly in line, which d3 would mend with sines. Four far ones prevent that.
  const far = 2 * (width + height);
  const guards = [-far, -far, far, -far, far, far, -far, far];
  const delaunay = new Delaunay(Float64Array.from([...sites.flatMap(({ x, y }) => [x, y]), ...guards]));
  const voronoi = delaunay.voronoi([0, 0, width, height]);
  return sites.map((_, site) =>
    use(
      voronoi
        .cellPolygon(site)
        .slice(1)
        .map((corner) => ({ x: corner[0], y: corner[1] })),
    ),
  );
}

/** Each cell was clipped by itself, so a corner on the border may differ between two in its last digits. */
function sharingCorners({ width, height }: Size): (cell: Polygon) => Polygon {
  const corners = new Map<string, Point>();
  const coarse = (value: number, limit: number): number => clamp(Math.round(value * 256) / 256, 0, limit);
  return (cell) => {
    const shared = cell.map((exact) => {
      const corner = { x: coarse(exact.x, width), y: coarse(exact.y, height) };
      const key = `${corner.x} ${corner.y}`;
      if (!corners.has(key)) corners.set(key, corner);
      return corners.get(key) as Point;
    });
    return [...new Set(shared)];
  };
}

/** Makes one corner of the two ends of each tiny inner side, shortest first, as long as every polygon keeps four. */
function withoutTinySides(polygons: readonly Polygon[], { width, height }: Size, tiny: number): Polygon[] {
  const meeting = polygonsByCorner(polygons);
  const cornersLeft = polygons.map(({ length }) => length);
  const merged = new Map<Point, Point>();
  const isInner = ({ x, y }: Point): boolean => x > 0 && x < width && y > 0 && y < height;
  const sides = polygons
    .flatMap((polygon) =>
      edgesOf(polygon).filter(({ from, to }) => distance(from, to) < tiny && isInner(from) && isInner(to)),
    )
    .sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  for (const { from, to } of sides) {
    const beside = (meeting.get(from) as number[]).filter((index) => meeting.get(to)?.includes(index));
    if (merged.has(from) || merged.has(to) || beside.some((index) => (cornersLeft[index] as number) <= 4))
      continue;
    for (const index of beside) (cornersLeft[index] as number)--;
    const corner = centreOf(boxAround([from, to]));
    merged.set(from, corner).set(to, corner);
  }
  return polygons.map((polygon) => [...new Set(polygon.map((corner) => merged.get(corner) ?? corner))]);
}
