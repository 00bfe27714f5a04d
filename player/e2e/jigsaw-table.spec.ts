import { join } from 'node:path';
import sharp from 'sharp';
import { minus } from '../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf } from '../../schema/kinds/jigsaw/grid.ts';
import { poseOf } from '../../schema/kinds/jigsaw/state.ts';
import {
  allowMotion,
  button,
  expect,
  expectAccessible,
  PHONE,
  reload,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import { drag, jigsawTable, look, mouse, openJigsaw, placePiece, sortBy, tap } from './jigsaw.ts';

const press = (page, name) => button(page, name).click();

/** The red, green, blue and alpha of the resting pieces' canvas in a square around a point of the page. */
async function pixelsAround(page, point, side = 1) {
  const { x, y } = minus(point, (await look(page)).box);
  return jigsawTable(page).evaluate(
    (table, [left, top, size]) => [
      ...table.querySelector('canvas').getContext('2d').getImageData(left, top, size, size).data,
    ],
    [Math.round(x - side / 2), Math.round(y - side / 2), side],
  );
}

async function expectAllInView(page) {
  await expect(async () => {
    const { state, at, box } = await look(page);
    const isInView = ({ x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom;
    expect(piecesOf(state.grid).map(at).every(isInView)).toBe(true);
  }).toPass();
}

async function chooseInOptions(page, label) {
  await press(page, 'Table');
  await page.getByLabel(label).check();
  await press(page, 'Done');
}

test('no seam shows the table, at any zoom', async ({ page, library, cli, launch }) => {
  await sharp({ create: { width: 600, height: 600, channels: 3, background: '#777' } }).toFile(
    join(library, 'grey.png'),
  );
  await cli('make', 'grey.png', '--kind', 'jigsaw', '--pieces', '9');
  await visit(page, (await launch()).url);
  await startGame(page);
  await chooseInOptions(page, 'Wine');
  for (const piece of [0, 1, 3, 4]) await placePiece(page, piece);
  for (const turn of [0, 170, -130, -190, -200, -200, -200, -200]) {
    const corner = async () => (await look(page)).onPage({ x: -500, y: -500 });
    await page.mouse.move(...Object.values(await corner()));
    await page.mouse.wheel(0, turn);
    const side = Math.min(150, Math.floor(1300 * (await look(page)).camera.scale));
    const pixels = await pixelsAround(page, await corner(), side);
    const reds = pixels.filter((_, at) => at % 4 === 0);
    // The seams are there, lighter and darker, but as grey as the picture.
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(20);
    expect(reds.every((red, pixel) => Math.abs(red - pixels[4 * pixel + 1]) <= 1)).toBe(true);
  }
});

test('moves, pans and zooms leave the same screen as painting it afresh', async ({ page, make, launch }) => {
  await openJigsaw({ page, make, launch }, { pieces: 100 });
  for (const piece of [0, 1, 11, 12, 40]) await placePiece(page, piece);
  const { home } = await look(page);
  await page.mouse.wheel(0, -200);
  await drag(mouse(page), home(60), home(71));
  const view = await look(page);
  await drag(mouse(page), view.at(0), view.home(24));
  const screen = async () => {
    await look(page);
    const url = await jigsawTable(page).evaluate((table) => table.querySelector('canvas').toDataURL());
    return sharp(Buffer.from(url.split(',')[1], 'base64'))
      .raw()
      .toBuffer();
  };
  const patched = await screen();
  for (const _ of ['on', 'off']) {
    await page.keyboard.press('g');
    await look(page);
  }
  const fresh = await screen();
  // Smoothing differs a little along a path that a patch cuts through; a stale piece would differ in thousands.
  expect(patched.filter((value, at) => Math.abs(value - fresh[at]) > 40).length).toBeLessThan(100);
});

test('the wheel zooms at the pointer, and nothing is lost by panning or resizing', async ({
  page,
  make,
  launch,
}) => {
  const start = await openJigsaw({ page, make, launch });
  await page.mouse.move(start.at(3).x, start.at(3).y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await look(page)).camera.scale).toBeGreaterThan(start.camera.scale);
  const { x, y } = minus((await look(page)).at(3), start.at(3));
  expect(Math.hypot(x, y)).toBeLessThan(1.5);

  await drag(mouse(page), (await look(page)).at(3), { x: 1279, y: 799 });
  for (let step = 0; step < 30; step++) await page.keyboard.press('Shift+ArrowLeft');
  await press(page, 'Fit');
  await expectAllInView(page);
  await press(page, 'Expand');
  await expectAllInView(page);
  await page.keyboard.press('Escape');
  await page.setViewportSize(PHONE);
  await expectAllInView(page);
  for (const _ of [1, 2, 3]) await page.keyboard.press('+');
  await press(page, 'Fit');
  await expectAllInView(page);
  await expectAccessible(page);
});

test('several pieces are selected, moved together and tidied', async ({ page, make, launch }) => {
  const { state, at, home } = await openJigsaw({ page, make, launch });
  const pointer = mouse(page);
  await drag(pointer, at(7), home(5));
  await page.keyboard.down('Shift');
  await drag(pointer, home(0), home(10));
  await tap(pointer, at(2));
  await page.keyboard.up('Shift');
  const before = (await look(page)).state;
  await drag(pointer, home(5), home(10));
  const after = (await look(page)).state;
  const shiftOf = (piece) => minus(poseOf(after, piece), poseOf(before, piece));
  expect(shiftOf(7).x).toBeGreaterThan(400);
  expect([shiftOf(2), shiftOf(3)]).toEqual([shiftOf(7), { x: 0, y: 0 }]);

  await sortBy(page, 'Tidy');
  const tidied = (await look(page)).state;
  expect(Math.abs(poseOf(tidied, 7).x) > 2000 || Math.abs(poseOf(tidied, 7).y) > 1500).toBe(true);
  expect(poseOf(tidied, 3)).toEqual(poseOf(state, 3));
  await press(page, 'Undo');
  expect(poseOf((await look(page)).state, 7)).toEqual(poseOf(after, 7));
  await page.keyboard.press('Control+z');
  expect(poseOf((await look(page)).state, 7)).toEqual(poseOf(before, 7));
  await press(page, 'Redo');
  expect(poseOf((await look(page)).state, 7)).toEqual(poseOf(after, 7));
});

test('edges only, the guide, the reference and the table colour', async ({ page, make, launch }) => {
  const { state, at, home } = await openJigsaw({ page, make, launch });
  await chooseInOptions(page, 'Night');
  // The surface's grain is a little lighter and darker than its colour.
  const isBare = async (point) => {
    const pixel = await pixelsAround(page, point);
    return [0x2a, 0x27, 0x40].every((part, at) => Math.abs(pixel[at] / part - 1) < 0.12);
  };
  expect(await isBare(at(5))).toBe(false);
  await sortBy(page, 'Edges only');
  expect(await isBare(at(5))).toBe(true);
  expect(await isBare(at(4))).toBe(false);
  await drag(mouse(page), at(5), home(5));
  expect((await look(page)).state).toEqual(state);

  await press(page, 'Fit');
  const bare = await pixelsAround(page, home(5));
  await press(page, 'Table');
  await expectAccessible(page);
  await page.getByLabel('Faint guide').check();
  await press(page, 'Done');
  expect(await pixelsAround(page, home(5))).not.toEqual(bare);

  await reload(page);
  await press(page, 'Picture');
  await expect(page.getByRole('button', { name: 'Enlarge the picture' })).toBeVisible();
  expect(await isBare(at(5))).toBe(true);
  await expectAccessible(page);
  await press(page, 'Show the inner pieces too');
  expect(await isBare(at(5))).toBe(false);
});

test('the view comes back after another page, and after a reload', async ({ page, make, launch }) => {
  const start = await openJigsaw({ page, make, launch });
  await page.keyboard.press('+');
  await page.keyboard.press('Shift+ArrowLeft');
  const { camera } = await look(page);
  expect(camera.scale).toBeGreaterThan(start.camera.scale);
  const same = { x: expect.closeTo(camera.x), y: expect.closeTo(camera.y), scale: camera.scale };
  await page.getByRole('link', { name: 'Help' }).click();
  await page.goBack();
  expect((await look(page)).camera).toEqual(same);
  await reload(page);
  expect((await look(page)).camera).toEqual(same);
});

test('keys work after a click on a tool, and Expand hides the bars until Esc', async ({
  page,
  make,
  launch,
}) => {
  await openJigsaw({ page, make, launch });
  await chooseInOptions(page, 'Night');
  await expect(jigsawTable(page)).toBeFocused();
  await press(page, 'Expand');
  for (const key of ['n', 'Enter']) await page.keyboard.press(key);
  expect((await look(page)).hold).toBeDefined();
  await page.keyboard.press('Escape');
  expect((await look(page)).hold).toBeUndefined();

  await expect(stat(page, 'Time')).toBeHidden();
  await button(page, 'Sort').press('p');
  await expect(button(page, 'Picture')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Expand')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Expand')).toHaveAttribute('aria-pressed', 'false');
});

test('a join glints for a moment, unless motion is reduced', async ({ page, make, launch }) => {
  await openJigsaw({ page, make, launch });
  await jigsawTable(page).evaluate((table) => {
    window.glints = 0;
    table.addEventListener(
      'animationend',
      ({ animationName }) => (window.glints += animationName === 'jigsaw-glint'),
      true,
    );
  });
  for (const piece of [0, 1]) await placePiece(page, piece);
  await look(page);
  await allowMotion(page);
  await placePiece(page, 2);
  await expect.poll(() => page.evaluate(() => window.glints)).toBe(1);
  await expect(page.locator('.jigsaw-glint')).toHaveCount(0);
});

test('a pause covers the table and stops the clock', async ({ page, make, launch }) => {
  await page.clock.install();
  const { at, home } = await openJigsaw({ page, make, launch });
  await press(page, 'Pause');
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await page.clock.fastForward('02:00:00');
  await drag(mouse(page), at(0), home(0));
  await press(page, 'Resume');
  await page.clock.fastForward('01:00:00');
  await expect(stat(page, 'Time')).toHaveText(/^1:0\d:/);
  expect((await look(page)).state.drops).toBe(0);
});
