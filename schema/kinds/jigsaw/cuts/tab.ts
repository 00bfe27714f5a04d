import type { Random } from '../../../game/random.ts';
import type { Curve } from '../curve.ts';
import { boxAround, centreOf, distance, type Point } from '../geometry.ts';

/** A point of a side, by its distance along the side and its distance out towards the tab. */
export interface TabPoint {
  along: number;
  out: number;
}

/** A side with a tab, as five Bezier curves: shoulder, neck, head, neck, shoulder. */
export function drawTab(length: number, random: Random): TabPoint[] {
  const middle = length / 2 + vary(random, length / 20);
  const neck = 72 + vary(random, 10);
  const neckHeight = 38 + vary(random, 10);
  const head = 122 + vary(random, 10);
  const headHeight = 142 + vary(random, 10);
  const lean = vary(random, 20);
  /** From the corner to the control point above the head's widest part. */
  const half = (corner: number, side: number): TabPoint[] => {
    const neckAt = middle + side * neck;
    const headAt = middle + lean + side * head;
    return [
      { along: corner, out: 0 },
      { along: corner - (side * length) / 4, out: vary(random, 30) },
      { along: neckAt, out: -105 + vary(random, 25) },
      { along: neckAt, out: neckHeight },
      { along: neckAt, out: neckHeight + 42 },
      { along: headAt, out: headHeight - 52 },
      { along: headAt, out: headHeight },
      { along: headAt, out: headHeight + 138 + vary(random, 14) },
    ];
  };
  return half(0, -1).concat(half(length, 1).reverse());
}

export function neckWidthOf(side: Curve): number {
  return distance(side[3] as Point, side[12] as Point);
}

/** The middle of the head's widest part. */
export function headOf(side: Curve): Point {
  return centreOf(boxAround([side[6], side[9]] as Point[]));
}

/** A whole number within `range` of zero. */
export function vary(random: Random, range: number): number {
  const whole = Math.floor(range);
  return random.below(2 * whole + 1) - whole;
}
