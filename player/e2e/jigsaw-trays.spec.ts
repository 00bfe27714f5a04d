import { join } from 'node:path';
import sharp from 'sharp';
import { poseOf } from '../../schema/kinds/jigsaw/state.ts';
import { button, expect, expectAccessible, PHONE, reload, startGame, test, visit } from './fixtures.ts';
import { drag, fingers, jigsawTable, look, mouse, openJigsaw, sortBy, tap, tray } from './jigsaw.ts';

const voice = (page) => page.locator('.visually-hidden[role="status"]');

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('named trays take a piece or a selection, give them back, and are saved', async ({
  page,
  make,
  launch,
}) => {
  await openJigsaw({ page, make, launch });
  await expect(tray(page)).toBeHidden();
  await button(page, 'Trays').click();
  for (const name of ['<b>Sky</b>', 'Grass']) {
    await button(page, 'New tray').click();
    await page.keyboard.type(name);
  }
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  const pointer = mouse(page);
  const { at, home } = await look(page);
  await drag(pointer, at(0), await middleOf(tray(page)));
  await page.keyboard.down('Shift');
  for (const piece of [5, 7]) await tap(pointer, at(piece));
  await page.keyboard.up('Shift');
  await drag(pointer, at(5), await middleOf(button(page, 'Grass 0')));
  await expect(voice(page)).toHaveText('Put in Grass. Pieces there: 2.');

  // Sorting alone makes it a game to go on with.
  const url = page.url();
  await page.goto('about:blank');
  await visit(page, url);
  await page.getByRole('button', { name: /Continue your game/ }).click();
  await expect(button(page, '<b>Sky</b> 1')).toBeVisible();
  expect((await look(page)).trays).toEqual([[0], [5, 7]]);
  await expectAccessible(page);

  await button(page, 'Grass 2').click();
  await drag(pointer, (await look(page)).at(7), home(7));
  const after = await look(page);
  expect(after.trays).toEqual([[0], [5]]);
  expect(after.at(7).x).toBeCloseTo(home(7).x, -0.5);
});

test('the keyboard makes a tray, goes through it and takes a piece out', async ({ page, make, launch }) => {
  await openJigsaw({ page, make, launch });
  for (const key of ['n', '1', 'n', '1']) await page.keyboard.press(key);
  await expect(voice(page)).toHaveText('Put in Tray 1. Pieces there: 2.');
  const [[first, second]] = (await look(page)).trays;
  for (const key of ['Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(tray(page)).toHaveAttribute('aria-activedescendant', `tray-piece-${second}`);
  await expect(tray(page).getByRole('option').last()).toHaveAccessibleName(/piece, [a-z ]+: top /);
  await page.keyboard.press('Enter');
  await expect(jigsawTable(page)).toBeFocused();
  await expect(voice(page)).toHaveText(/^Picked up/);
  await page.keyboard.press('Enter');
  expect((await look(page)).trays).toEqual([[first]]);
});

test('after Move to… the keys still work, and N goes on from where it was', async ({
  page,
  make,
  launch,
}) => {
  await openJigsaw({ page, make, launch });
  async function cursorAfter(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    return jigsawTable(page).evaluate(({ table }) => table.cursor.value);
  }
  const fourth = await cursorAfter('n', 'n', 'n', 'n');
  const third = await cursorAfter('Shift+N', 's');
  await button(page, 'Move to…').press('Enter');
  await button(page, 'New tray').press('Enter');
  expect((await look(page)).trays).toEqual([[third]]);
  expect(await cursorAfter('n')).toBe(fourth);
});

test("a double click on a tray's bin removes one tray, and Undo brings it back", async ({
  page,
  make,
  launch,
}) => {
  await openJigsaw({ page, make, launch });
  for (const key of ['n', '1', 'n', '2', 'n', '3']) await page.keyboard.press(key);
  const { trays } = await look(page);
  await button(page, 'Trays').click();
  // Held in place, as a long list is, so that the next bin comes under the pointer.
  await page.getByRole('dialog').evaluate(({ style }) => style.setProperty('margin-top', '1rem'));
  await button(page, 'Remove Tray 1').dblclick();
  await button(page, 'Done').click();
  expect((await look(page)).trays).toEqual(trays.slice(1));
  await button(page, 'Undo').click();
  expect((await look(page)).trays).toEqual(trays);
});

test('a place in the picture marks its colour, and Tidy groups by colour', async ({
  page,
  library,
  cli,
  launch,
}) => {
  const half = { create: { width: 400, height: 600, channels: 3, background: '#d22' } };
  await sharp({ create: { width: 800, height: 600, channels: 3, background: '#26d' } })
    .composite([{ input: half, left: 0, top: 0 }])
    .toFile(join(library, 'flag.png'));
  await cli('make', 'flag.png', '--kind', 'jigsaw', '--pieces', '4x3');
  await visit(page, (await launch()).url);
  await startGame(page);
  const red = [0, 1, 4, 5, 8, 9];

  await sortBy(page, 'Tidy by colour');
  const { state } = await look(page);
  const angleOf = (piece) => Math.atan2(poseOf(state, piece).y, poseOf(state, piece).x);
  const ring = [...state.groupOf].sort((a, b) => angleOf(a) - angleOf(b));
  expect(ring.map((piece) => Number(red.includes(piece))).join('')).toMatch(/^(0+1+|1+0+)$/);

  await button(page, 'Picture').click();
  await page.getByRole('button', { name: /^Mark the pieces/ }).click({ position: { x: 20, y: 20 } });
  await expect(voice(page)).toHaveText('Colour: red. Loose pieces marked: 6.');
  await expectAccessible(page);
  await button(page, 'Move to…').click();
  await button(page, 'New tray').click();
  expect((await look(page)).trays[0].toSorted()).toEqual(red);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('the table has most of the screen, however many trays there are', async ({ page, make, launch }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    const { box } = await openJigsaw({ page, make, launch }, { pieces: 100 });
    await expect(tray(page)).toBeVisible();
    expect(box.height).toBeGreaterThanOrEqual(0.6 * 720);
    await button(page, 'Trays').click();
    for (let count = 1; count < 6; count++) await button(page, 'New tray').press('Enter');
    await button(page, 'Done').click();
    await expect(button(page, 'Tray 6 0')).toBeInViewport({ ratio: 1 });
    expect((await look(page)).box.height).toBeGreaterThanOrEqual(0.6 * 720);
    await page.setViewportSize({ width: 375, height: 553 });
    await expect(button(page, 'Tray 6 0')).toBeInViewport({ ratio: 1 });
    expect((await look(page)).box.height).toBeGreaterThanOrEqual(300);
  });

  test('a few pieces start on the table, and fill it', async ({ page, make, launch }) => {
    const { trays, camera, box, state, at } = await openJigsaw({ page, make, launch });
    const heights = state.groupOf.map((piece) => at(piece).y);
    expect(trays).toEqual([]);
    expect(camera.scale).toBeGreaterThan(0.044);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.7 * box.height);
  });

  test('300 pieces start in a tray that a finger scrolls, pulls from and drops into', async ({
    page,
    make,
    launch,
  }) => {
    const start = await openJigsaw({ page, make, launch }, { pieces: '20x15' });
    const [pieces] = start.trays;
    expect([pieces.length, start.camera.scale]).toEqual([300, 0.044]);
    expect(await tray(page).getByRole('option').count()).toBeLessThan(20);

    const finger = await fingers(page);
    const above = { x: start.box.x + 150, y: start.box.y + 100 };
    await drag(finger, start.at(pieces[1]), above);
    const pulled = await look(page);
    expect([pulled.trays[0], pulled.camera]).toEqual([pieces.toSpliced(1, 1), start.camera]);
    expect(pulled.at(pieces[1]).y).toBeCloseTo(above.y, -0.5);
    await drag(finger, above, start.at(pieces[0]));
    await reload(page);
    const back = [pieces[1], ...pieces.toSpliced(1, 1)];
    expect((await look(page)).trays).toEqual([back]);

    await drag(finger, start.at(pieces[2]), start.at(pieces[0]));
    await expect.poll(() => tray(page).evaluate((strip) => strip.scrollLeft)).toBeGreaterThan(50);
    expect((await look(page)).trays).toEqual([back]);
  });
});
