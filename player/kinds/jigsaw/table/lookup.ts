import { flatten } from '../../../../schema/kinds/jigsaw/curve.ts';
import { type Cut, OVERHANG, outlineOf, pieceOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import {
  type Box,
  boxAround,
  grown,
  mapBox,
  overlaps,
  type Point,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import type { Grid } from '../../../../schema/kinds/jigsaw/grid.ts';
import { boundsOf, type Group, toPicture } from '../../../../schema/kinds/jigsaw/state.ts';

const reaches = new WeakMap<Group, Box>();

/** The part of the table that a group may cover, tabs included. */
export function reachOf(grid: Grid, group: Group): Box {
  let reach = reaches.get(group);
  if (!reach) {
    reach = grown(boundsOf(grid, group), OVERHANG);
    reaches.set(group, reach);
  }
  return reach;
}

/** The groups that may reach into a box, lowest first. Larger ones lie lower, so that they never bury a piece. */
export function groupsIn(grid: Grid, groups: readonly Group[], box: Box): Group[] {
  return groups
    .filter((group) => overlaps(reachOf(grid, group), box))
    .sort((a, b) => b.pieces.length - a.pieces.length || a.layer - b.layer);
}

/** The pieces of a group whose cells touch a box on the table. All of them come as the group's own array. */
export function piecesIn(grid: Grid, group: Group, box: Box): readonly number[] {
  const { left, top, right, bottom } = mapBox(box, (corner) => toPicture(group, corner));
  const pieces = group.pieces.filter((piece) => {
    const { cell } = pieceOf(grid, piece);
    return cell.left <= right && cell.right >= left && cell.top <= bottom && cell.bottom >= top;
  });
  return pieces.length === group.pieces.length ? group.pieces : pieces;
}

/** The topmost piece whose outline holds a point of the table. */
export function pieceAt(cut: Cut, groups: readonly Group[], point: Point): number | undefined {
  const spot = boxAround([point]);
  for (const group of groupsIn(cut.grid, groups, spot).reverse()) {
    const found = piecesIn(cut.grid, group, grown(spot, OVERHANG)).find((piece) =>
      encloses(flatten(outlineOf(cut, piece), 8), toPicture(group, point)),
    );
    if (found !== undefined) return found;
  }
  return undefined;
}

function encloses(polygon: readonly Point[], { x, y }: Point): boolean {
  const crossings = polygon.filter((a, index) => {
    const b = polygon.at(index - 1) as Point;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
