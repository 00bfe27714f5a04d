import { endsOf } from '../../../../schema/kinds/jigsaw/curve.ts';
import {
  type Cut,
  middleOf,
  pieceOf,
  type Side,
  type SideShape,
} from '../../../../schema/kinds/jigsaw/cut.ts';
import {
  boxAround,
  centreOf,
  distance,
  minus,
  type Point,
  plus,
  turned,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import { SNAP_DISTANCE } from '../../../../schema/kinds/jigsaw/rules.ts';
import { type Group, type JigsawState, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';

/** Sides whose ends are no further from matching than this look alike. */
const LOOKS_ALIKE = 180;
/** Places closer than this are one: a drop at either joins the same pieces. */
const SAME_PLACE = SNAP_DISTANCE / 2;

/** A side as it lies on the table. */
export interface TurnedSide {
  shape: SideShape;
  neighbour: number | undefined;
  /** The way that it faces, in eighths of a turn clockwise from up. */
  direction: number;
  /** From its start to its end, clockwise around the piece. */
  span: Point;
  /** Its middle, from the piece's. */
  offset: Point;
  /** Whether the sides before and after it are flat. */
  meetsBorder: [atStart: boolean, atEnd: boolean];
}

/** Somewhere to try a piece: where its middle goes, and in which direction from which other piece that is. */
export interface Place extends Point {
  beside: number;
  direction: number;
}

/** The sides of a turned piece, clockwise from the top. */
export function turnedSides(cut: Cut, piece: number, turn: number): TurnedSide[] {
  const sides = cut.sidesOf(piece);
  const isFlat = (index: number): boolean => (sides.at(index % sides.length) as Side).shape === 'flat';
  return sides
    .map(({ curve, shape, neighbour }, index): TurnedSide => {
      const [from, to] = endsOf(curve);
      const span = turned(minus(to, from), turn);
      const offset = turned(minus(centreOf(boxAround([from, to])), middleOf(cut.grid, piece)), turn);
      const direction = Math.round(Math.atan2(span.y, span.x) / (Math.PI / 4)) & 7;
      return {
        shape,
        neighbour,
        direction,
        span,
        offset,
        meetsBorder: [isFlat(index - 1), isFlat(index + 1)],
      };
    })
    .sort((a, b) => a.direction - b.direction);
}

/** Whether a piece still lacks one of its neighbours. */
export function hasOpenSide(state: JigsawState, piece: number): boolean {
  return pieceOf(state.grid, piece).neighbours.some((neighbour) => isApart(state, piece, neighbour));
}

function isApart({ groupOf }: JigsawState, piece: number, neighbour: number | undefined): boolean {
  return neighbour !== undefined && groupOf[neighbour] !== groupOf[piece];
}

/**
 * Every place where a piece could go for all that its outline tells at a glance: tab against socket, on sides of
 * like length and slope, with straight sides in line. Those beside the largest groups come first, and their order
 * gives nothing away.
 */
export function placesFor(
  state: JigsawState,
  cut: Cut,
  piece: number,
  turn: number,
  groups: readonly Group[],
): Place[] {
  const openSides = (of: number, quarters: number): TurnedSide[] =>
    turnedSides(cut, of, quarters).filter(({ neighbour }) => isApart(state, of, neighbour));
  const own = openSides(piece, turn);
  const places = groups.flatMap((group) => {
    const found: (Place & { size: number })[] = [];
    for (const beside of group.pieces.filter((other) => hasOpenSide(state, other))) {
      for (const side of openSides(beside, group.turn)) {
        for (const { offset } of own.filter((mine) => mightFit(mine, side))) {
          const { x, y } = plus(poseOf(state, beside), minus(side.offset, offset));
          const at = { x: Math.round(x), y: Math.round(y) };
          if (found.some((place) => distance(place, at) < SAME_PLACE)) continue;
          found.push({ ...at, beside, direction: side.direction, size: group.pieces.length });
        }
      }
    }
    return found;
  });
  return places.sort((a, b) => b.size - a.size || a.y - b.y || a.x - b.x);
}

/** Two sides that fit run in opposite ways. */
function mightFit(a: TurnedSide, b: TurnedSide): boolean {
  return (
    a.shape !== b.shape &&
    distance(a.span, turned(b.span, 2)) <= LOOKS_ALIKE &&
    a.meetsBorder[0] === b.meetsBorder[1] &&
    a.meetsBorder[1] === b.meetsBorder[0]
  );
}
