import type { Curve } from '../../../../schema/kinds/jigsaw/curve.ts';
import type { Cut, Side } from '../../../../schema/kinds/jigsaw/cut.ts';
import type { Point } from '../../../../schema/kinds/jigsaw/geometry.ts';

export interface Paths {
  /** Around the pieces as a whole. Filled as one shape, they have no seam for the table to show through. */
  outline: Path2D;
  /** The outline and the seams inside it, each once. */
  lines: Path2D;
}

const made = new WeakMap<readonly number[], Paths>();

/** The paths of joined pieces, in the picture's own coordinates. */
export function pathsOf(cut: Cut, pieces: readonly number[]): Paths {
  let paths = made.get(pieces);
  if (!paths) {
    paths = pieces.length === 1 ? traceAlone(cut, pieces[0] as number) : trace(cut, pieces);
    made.set(pieces, paths);
  }
  return paths;
}

function traceAlone(cut: Cut, piece: number): Paths {
  const outline = new Path2D();
  cut.sidesOf(piece).forEach(({ curve }, side) => {
    if (side === 0) start(outline, curve);
    extend(outline, curve);
  });
  outline.closePath();
  return { outline, lines: outline };
}

function trace(cut: Cut, pieces: readonly number[]): Paths {
  const members = new Set(pieces);
  const seams: Side[] = [];
  const rimFrom = new Map<number, Curve[]>();
  const width = cut.size.width + 1;
  const keyOf = (corner: Point | undefined): number => (corner ? corner.y * width + corner.x : -1);
  for (const piece of pieces) {
    for (const side of cut.sidesOf(piece)) {
      const { neighbour = -1 } = side;
      if (!members.has(neighbour)) {
        const { curve } = side;
        rimFrom.set(keyOf(curve[0]), [...(rimFrom.get(keyOf(curve[0])) ?? []), curve]);
      } else if (neighbour > piece) seams.push(side);
    }
  }

  // Sides run clockwise around their pieces, so following them end to start closes each loop, holes included.
  const outline = new Path2D();
  for (const waiting of rimFrom.values()) {
    let curve = waiting.pop();
    if (!curve) continue;
    start(outline, curve);
    for (; curve; curve = rimFrom.get(keyOf(curve.at(-1)))?.pop()) extend(outline, curve);
    outline.closePath();
  }
  if (seams.length === 0) return { outline, lines: outline };
  const lines = new Path2D(outline);
  for (const { curve } of seams) {
    start(lines, curve);
    extend(lines, curve);
  }
  return { outline, lines };
}

function start(path: Path2D, curve: Curve): void {
  const { x, y } = curve[0] as Point;
  path.moveTo(x, y);
}

function extend(path: Path2D, curve: Curve): void {
  for (let index = 1; index < curve.length; index += 3) {
    const a = curve[index] as Point;
    const b = curve[index + 1] as Point;
    const end = curve[index + 2] as Point;
    path.bezierCurveTo(a.x, a.y, b.x, b.y, end.x, end.y);
  }
}
