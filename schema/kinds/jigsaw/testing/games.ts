import { createRandom } from '../../../game/random.ts';
import { middleOf } from '../cut.ts';
import { minus } from '../geometry.ts';
import { gridOver, layoutOf } from '../grid.ts';
import { jigsawRules } from '../rules.ts';
import { scatter } from '../scatter.ts';
import { groupOf, toTable } from '../state.ts';
import { workAreaOf } from '../table.ts';

export const CUTS = ['classic', 'hexagons', 'irregular'];

export const WINDOW = { width: 1280, height: 720 };

export function puzzleOf({ rows, columns, seed, cut }) {
  const [image, thumbnail] = ['Images/lake/picture.jpg', 'Images/lake/thumbnail.jpg'];
  return {
    kind: 'jigsaw',
    version: cut ? 2 : 1,
    name: 'lake',
    image,
    thumbnail,
    ...layoutOf(rows, columns, cut),
    seed,
  };
}

/** A scattered game; its pieces are square unless `picture` says otherwise. */
export function deal(
  { rows, columns, cut, seed = 7, rotation = false, picture, window = WINDOW },
  shuffle = 1,
) {
  const grid = gridOver(picture ?? { width: columns, height: rows }, { rows, columns, cut }, seed);
  return scatter(grid, rotation, window, createRandom(shuffle));
}

/** The drop that puts a piece upright in its place in the work area, less `miss`. */
export function dropHome(state, piece, miss = { x: 0, y: 0 }) {
  const { left, top } = workAreaOf(state.grid);
  const place = toTable({ x: left, y: top, turn: 0 }, middleOf(state.grid, piece));
  return { type: 'drop', pieces: [piece], ...minus(place, miss), turn: 0 };
}

/** The drop that puts a piece where it belongs relative to another, less `miss`. */
export function dropBeside(state, piece, other, miss = { x: 0, y: 0 }) {
  const group = groupOf(state, other);
  const place = toTable(group, middleOf(state.grid, piece));
  return { type: 'drop', pieces: [piece], ...minus(place, miss), turn: group.turn };
}

/** Applies an action that must be accepted. */
export function play(state, action) {
  const outcome = jigsawRules.apply(state, { ...action, at: state.at + 1 });
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state;
}
