import type {
  JigsawGroup as Group,
  JigsawDrop,
  JigsawPlace,
  JigsawState,
  JigsawTidy,
} from '../../generated/jigsaw-game.js';
import { middleOf, spanOf } from './cut.ts';
import { type Box, mapBox, minus, type Point, plus, turned } from './geometry.ts';
import { countOf, type Grid } from './grid.ts';

export type { Group, JigsawState };

export type Drop = Omit<JigsawDrop, 'at'>;
export type Tidy = Omit<JigsawTidy, 'at'>;
export type Place = Omit<JigsawPlace, 'at'>;
export type JigsawAction = Drop | Tidy | Place;

/** Where something lies on the table, and its quarter turns clockwise. */
export interface Pose extends Point {
  turn: number;
}

export function groupOf(state: JigsawState, piece: number): Group {
  return state.groups[state.groupOf[piece] as number] as Group;
}

/** The groups that these pieces belong to, each once. */
export function groupsOf(state: JigsawState, pieces: readonly number[]): Group[] {
  return [...new Set(pieces.map((piece) => groupOf(state, piece)))];
}

export function allGroups(state: JigsawState): Group[] {
  return state.groups.filter((group) => group !== null);
}

/** The piece that a group is filed under. */
export function firstOf(group: Group): number {
  return group.pieces[0] as number;
}

export function isLoose(group: Group): boolean {
  return group.pieces.length === 1;
}

export function isComplete(state: JigsawState): boolean {
  return state.joins === countOf(state.grid) - 1;
}

/** Where a point of the picture lies on the table when it moves with this group. */
export function toTable(group: Pose, point: Point): Point {
  return plus(group, turned(point, group.turn));
}

export function toPicture(group: Pose, point: Point): Point {
  return turned(minus(point, group), -group.turn);
}

/** Where the middle of a piece lies. */
export function poseOf(state: JigsawState, piece: number): Pose {
  const group = groupOf(state, piece);
  return { ...toTable(group, middleOf(state.grid, piece)), turn: group.turn };
}

/** Whether the middle of a piece is at this point. */
export function liesAt(state: JigsawState, piece: number, { x, y }: Point): boolean {
  const pose = poseOf(state, piece);
  return pose.x === x && pose.y === y;
}

/** The part of the table that a group's cells span. */
export function boundsOf(grid: Grid, group: Group): Box {
  return mapBox(spanOf(grid, group.pieces), (corner) => toTable(group, corner));
}

export function loosePiece(grid: Grid, piece: number, middle: Pose): Group {
  const corner = minus(middle, turned(middleOf(grid, piece), middle.turn));
  return { pieces: [piece], ...corner, turn: middle.turn, layer: 0 };
}

/** A group after the rigid move that takes `from` to `to`. */
export function carried(group: Group, from: Pose, to: Pose): Group {
  const turn = to.turn - from.turn;
  const { x, y } = plus(to, turned(minus(group, from), turn));
  return { pieces: group.pieces, x, y, turn: (group.turn + turn) & 3, layer: group.layer };
}
