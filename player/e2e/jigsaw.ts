import { plus } from '../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf } from '../../schema/kinds/jigsaw/grid.ts';
import { poseOf } from '../../schema/kinds/jigsaw/state.ts';
import { dropHome } from '../../schema/kinds/jigsaw/testing/games.ts';
import { toScreen } from '../kinds/jigsaw/table/camera.ts';
import { button, expect, startGame, visit } from './fixtures.ts';

/** Makes a jigsaw, starts it under `play`, and looks at the table. */
export async function openJigsaw({ page, make, launch }, { pieces = 12, cut = 'classic', choose } = {}) {
  await make('lake', '--kind', 'jigsaw', '--pieces', String(pieces), '--cut', cut);
  await visit(page, (await launch()).url);
  await startGame(page, { choose });
  return look(page);
}

export function jigsawTable(page) {
  return page.getByRole('application', { name: 'Jigsaw table' });
}

export function tray(page) {
  return page.getByRole('region', { name: 'Trays' }).getByRole('listbox');
}

/**
 * The table once it is drawn: its `state`, `camera` and `hold`, and where on the page things are. `at(piece)` is the
 * middle of a piece, on the table or in the open tray, `home(piece)` its place in the work area, and `onPage(point)`
 * any point of the table. `trays` are the pieces of each tray.
 */
export async function look(page) {
  const table = jigsawTable(page);
  await expect.poll(() => table.evaluate((element) => element.table.isDrawn), { intervals: [20] }).toBe(true);
  const { state, camera, hold, box, trays, slots } = await table.evaluate((element) => ({
    state: element.table.state,
    camera: element.table.viewport.camera.value,
    hold: element.table.hold.value,
    box: element.getBoundingClientRect().toJSON(),
    trays: element.table.trays.all.value.map(({ pieces }) => pieces),
    slots: [...document.querySelectorAll('[data-piece]')].map((slot) => {
      const { x, y, width, height } = slot.getBoundingClientRect();
      return { piece: Number(slot.dataset.piece), middle: { x: x + width / 2, y: y + height / 2 } };
    }),
  }));
  const onPage = (point) => plus(box, toScreen(camera, point));
  const at = (piece) => slots.find((slot) => slot.piece === piece)?.middle ?? onPage(poseOf(state, piece));
  return { state, camera, hold, box, trays, onPage, at, home: (piece) => onPage(dropHome(state, piece)) };
}

/** A pointer: `press(point)`, `move(point)`, `release()`. */
export function mouse(page) {
  return {
    async press({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: ({ x, y }) => page.mouse.move(x, y, { steps: 3 }),
    release: () => page.mouse.up(),
  };
}

/** The same with real touches, for a page with `hasTouch`. A second argument tells fingers apart. */
export async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const touch = (type, { x, y }, id) => send(type, [...down.set(id, { x, y, id }).values()]);
  return {
    press: (point, id = 0) => touch('touchStart', point, id),
    async move(point, id = 0) {
      const from = down.get(id);
      await touch('touchMove', { x: (from.x + point.x) / 2, y: (from.y + point.y) / 2 }, id);
      await touch('touchMove', point, id);
      // The browser holds moves back until the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    async release(id = 0) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
  };
}

export async function drag(pointer, from, to) {
  await pointer.press(from);
  await pointer.move(to);
  await pointer.release();
}

export async function tap(pointer, at) {
  await pointer.press(at);
  await pointer.release();
}

/** Taps a loose piece upright, then drags it to its place in the work area. */
export async function placePiece(page, piece, pointer = mouse(page)) {
  await page.evaluate(
    (id) => document.getElementById(id)?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    `tray-piece-${piece}`,
  );
  const { state, at, home } = await look(page);
  for (let { turn } = poseOf(state, piece); turn % 4 !== 0; turn++) await tap(pointer, at(piece));
  await drag(pointer, at(piece), home(piece));
}

/** Places every piece from `first` on. */
export async function finishJigsaw(page, pointer = mouse(page), first = 0) {
  const { state } = await look(page);
  for (const piece of piecesOf(state.grid).slice(first)) await placePiece(page, piece, pointer);
}

/** Chooses one of the ways under Sort. */
export async function sortBy(page, way) {
  await button(page, 'Sort').click();
  await button(page, way).click();
}
