import { type Curve, chain, endsOf, straight } from './curve.ts';
import type { Cut } from './cut.ts';
import { neckWidthOf } from './cuts/tab.ts';
import { distance, minus, type Point } from './geometry.ts';

/** One end of a side that two pieces share. */
interface End {
  /** The side, running away from this end. */
  curve: Curve;
  far: End;
  /** The side with which a line goes on past this end. */
  onward?: End;
}

/**
 * Every line of a cut once, in table units, in the order in which a blade should go: long unbroken lines, to and
 * fro, first across and then down. The closed border comes last, so that the sheet holds until the end.
 */
export function linesOf(cut: Cut): Curve[] {
  const ends = linkedEnds(cut);
  const done = new Set<End>();
  const lines: Curve[] = [];
  // What is left after the lines that have a beginning are rings.
  for (const first of [...ends.filter(({ onward }) => !onward), ...ends]) {
    const sides: Curve[] = [];
    for (let end: End | undefined = first; end && !done.has(end); end = end.far.onward) {
      done.add(end).add(end.far);
      sides.push(end.curve);
    }
    if (sides.length > 0) lines.push(chain(sides));
  }
  const { width, height } = cut.size;
  const corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const border = chain(corners.map((corner, index) => straight(corner, corners[(index + 1) % 4] as Point)));
  return [...inCuttingOrder(lines), border];
}

/** The width, in table units, of the tab that is likeliest to break off. */
export function narrowestNeckOf(cut: Cut): number {
  const tabs = cut.pieces.flatMap((_, piece) => cut.sidesOf(piece).filter(({ shape }) => shape === 'tab'));
  return Math.min(...tabs.map(({ curve }) => neckWidthOf(curve)));
}

/** At each corner, the two sides that go on straightest are linked, then the next two. */
function linkedEnds(cut: Cut): End[] {
  const corners = new Map<number, End[]>();
  for (const piece of cut.pieces.keys()) {
    for (const { curve, neighbour = -1 } of cut.sidesOf(piece)) {
      if (neighbour < piece) continue;
      const near = { curve } as End;
      near.far = { curve: curve.toReversed(), far: near };
      for (const end of [near, near.far]) {
        const [{ x, y }] = endsOf(end.curve);
        const key = y * (cut.size.width + 1) + x;
        corners.set(key, [...(corners.get(key) ?? []), end]);
      }
    }
  }
  for (const ends of corners.values()) {
    const pairs = ends.flatMap((a, index) => ends.slice(index + 1).map((b) => ({ a, b, fit: fitOf(a, b) })));
    for (const { a, b } of pairs.sort((one, other) => other.fit - one.fit)) {
      if (!a.onward && !b.onward) [a.onward, b.onward] = [b, a];
    }
  }
  return [...corners.values()].flat();
}

/** Where three sides meet evenly none goes straight on, and favouring the level ones makes lines that cross the sheet. */
function fitOf(one: End, other: End): number {
  const [a, b] = [headingOf(one.curve), headingOf(other.curve)];
  return Math.abs(a.x - b.x) / 2 - (a.x * b.x + a.y * b.y);
}

function headingOf(curve: Curve): Point {
  const [from, to] = endsOf(curve);
  const [{ x, y }, length] = [minus(to, from), distance(from, to)];
  return { x: x / length, y: y / length };
}

function inCuttingOrder(lines: readonly Curve[]): Curve[] {
  return lines
    .map((line) => {
      const [from, to] = endsOf(line);
      const { x, y } = minus(to, from);
      const isDown = Math.abs(y) > Math.abs(x);
      const forwards = (isDown ? y : x) < 0 ? line.toReversed() : line;
      return { forwards, isDown, place: isDown ? from.x + to.x : from.y + to.y };
    })
    .sort((a, b) => Number(a.isDown) - Number(b.isDown) || a.place - b.place)
    .map(({ forwards }, index) => (index % 2 === 0 ? forwards : forwards.toReversed()));
}
