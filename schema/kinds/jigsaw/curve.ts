import type { Point } from './geometry.ts';

/** A start, then two control points and an end for each cubic Bezier curve. */
export type Curve = readonly Point[];

export function straight(from: Point, to: Point): Curve {
  return [from, from, to, to];
}

export function endsOf(curve: Curve): [from: Point, to: Point] {
  return [curve[0] as Point, curve.at(-1) as Point];
}

/** Joins curves that each start where the last one ended. */
export function chain(curves: readonly Curve[]): Curve {
  return curves.flatMap((curve, index) => (index === 0 ? curve : curve.slice(1)));
}

/** Points along a curve, `steps` for each of its Bezier curves. */
export function flatten(curve: Curve, steps: number): Point[] {
  const points = curve.slice(0, 1);
  for (let start = 0; start + 3 < curve.length; start += 3) {
    const [a, b, c, d] = curve.slice(start, start + 4) as [Point, Point, Point, Point];
    for (let step = 1; step <= steps; step++) {
      const [t, s] = [step / steps, 1 - step / steps];
      points.push({
        x: s * s * s * a.x + 3 * s * t * (s * b.x + t * c.x) + t * t * t * d.x,
        y: s * s * s * a.y + 3 * s * t * (s * b.y + t * c.y) + t * t * t * d.y,
      });
    }
  }
  return points;
}
