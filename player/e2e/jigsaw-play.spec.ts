import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { poseOf } from '../../schema/kinds/jigsaw/state.ts';
import { openGift } from './exports.ts';
import {
  button,
  expect,
  expectAccessible,
  leaderboard,
  PHONE,
  reload,
  result,
  setupDialog,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import {
  drag,
  fingers,
  finishJigsaw,
  jigsawTable,
  look,
  mouse,
  openJigsaw,
  placePiece,
  sortBy,
} from './jigsaw.ts';

const withRotation = (dialog) => dialog.getByLabel('Rotation').check();

test('a jigsaw is finished with the mouse, with rotation, across a reload', { tag: '@journey' }, async ({
  page,
  make,
  launch,
}) => {
  await make('lake', '--kind', 'jigsaw', '--pieces', '48', '--message', 'Our #1 dad');
  await visit(page, (await launch()).url);
  await expect(setupDialog(page).getByRole('option')).not.toHaveCount(1);
  await expectAccessible(page);
  await startGame(page, {
    name: 'Ann',
    async choose(dialog) {
      await dialog.getByRole('combobox', { name: 'Pieces' }).selectOption({ label: '12' });
      await withRotation(dialog);
    },
  });
  for (const piece of [0, 1, 2, 3]) await placePiece(page, piece);
  await expect(stat(page, 'To join')).toHaveText('8');
  const { state } = await look(page);

  await reload(page);
  expect((await look(page)).state).toEqual(state);
  await finishJigsaw(page, mouse(page), 4);
  await expect(page.getByRole('img', { name: 'The finished jigsaw' })).toBeVisible();
  await expect(result(page)).toContainText('Our #1 dad');
  await expect(leaderboard(page)).toContainText('12 pieces, with rotation');
  await expect(leaderboard(page)).toContainText('Ann');
  await expectAccessible(page);
});

test('irregular pieces are turned and joined in a gift, across a reload', async ({
  page,
  make,
  cli,
  library,
}) => {
  await make('lake', '--kind', 'jigsaw', '--pieces', '6', '--cut', 'irregular', '--rotation');
  await cli('export', 'puzzles/lake.puz', '--out', 'gift.html');
  await openGift(page, pathToFileURL(join(library, 'gift.html')).href);
  expect((await look(page)).state.rotation).toBe(true);
  await sortBy(page, 'Tidy');
  await placePiece(page, 0);
  await reload(page);
  await button(page, 'Carry on').click();
  await finishJigsaw(page, mouse(page), 1);
  await expect(result(page)).toBeVisible();
});

test('a near miss snaps; a far one, or the wrong piece, does not', async ({ page, make, launch }) => {
  await openJigsaw({ page, make, launch });
  await placePiece(page, 0);
  const { at, home, camera } = await look(page);
  const off = (units) => ({ x: home(1).x + units * camera.scale, y: home(1).y });
  await drag(mouse(page), at(2), home(4));
  await drag(mouse(page), at(1), off(400));
  expect((await look(page)).state).toMatchObject({ drops: 3, joins: 0 });
  await drag(mouse(page), off(400), off(150));
  await expect(stat(page, 'Done')).toHaveText('9%');

  await drag(mouse(page), home(1), home(6));
  const moved = await look(page);
  expect(moved.at(0).x).toBeCloseTo(home(5).x, -0.5);
  expect(moved.at(0).y).toBeCloseTo(home(5).y, -0.5);
});

test('a right click or R turns a piece in mid-drag, and Escape puts it back', async ({
  page,
  make,
  launch,
}) => {
  const { state, at, home } = await openJigsaw({ page, make, launch }, { choose: withRotation });
  const pointer = mouse(page);
  await pointer.press(at(0));
  await pointer.move(home(0));
  await page.keyboard.press('Escape');
  await pointer.release();
  expect((await look(page)).state).toEqual(state);

  await pointer.press(at(0));
  await pointer.move(home(0));
  await page.keyboard.press('r');
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await pointer.release();
  expect(poseOf((await look(page)).state, 0).turn).toBe((poseOf(state, 0).turn + 2) % 4);
});

for (const cut of ['classic', 'hexagons', 'irregular']) {
  test(`the ${cut} cut can be finished from the keyboard, by what a screen reader says`, async ({
    page,
    make,
    launch,
  }) => {
    await openJigsaw({ page, make, launch }, { pieces: '2x2', cut });

    await expect(jigsawTable(page)).toBeFocused();
    const voice = page.locator('.visually-hidden[role="status"]');
    const hear = async (key, words) => {
      await page.keyboard.press(key);
      await expect(voice).toHaveText(words);
      return voice.textContent();
    };

    for (let tries = 0; await jigsawTable(page).isVisible(); ) {
      await hear('n', /^(Corner|Edge) piece, [\w, ]+: ([a-z ]+ (flat|tab|socket)(, |\s*$)){3,}/);
      do {
        expect(tries++).toBeLessThan(20);
        await hear('Enter', /^Picked up/);
        await hear('n', /^Place \d of \d\. It is [a-z ]+ this piece: (Corner|Edge) piece/);
      } while ((await hear('Enter', /Joined|joined nothing|in place/)).includes('nothing'));
    }
    await expect(result(page)).toBeVisible();
  });
}

test('arrow keys choose a piece and carry it', async ({ page, make, launch }) => {
  const { state } = await openJigsaw({ page, make, launch });
  for (const key of ['ArrowLeft', 'Enter', 'ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  const [piece] = (await look(page)).hold.pieces;
  await page.keyboard.press('Space');
  const before = poseOf(state, piece);
  expect(before.x).toBeLessThan(0);
  expect(poseOf((await look(page)).state, piece)).toEqual({ ...before, x: before.x + 2250 });
});

test('a jigsaw sent as a gift plays from a file, offline', async ({ page, make, cli, library }) => {
  await make('lake', '--kind', 'jigsaw', '--pieces', '4', '--message', 'Happy birthday');
  await cli('export', '--out', 'gift.html');
  await page.context().setOffline(true);
  await openGift(page, pathToFileURL(join(library, 'gift.html')).href);
  await finishJigsaw(page);
  await expect(result(page)).toContainText('Happy birthday');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('a jigsaw is finished by touch, with rotation, across a reload', async ({ page, make, launch }) => {
    await openJigsaw({ page, make, launch }, { pieces: 6, choose: withRotation });
    await expectAccessible(page);
    const finger = await fingers(page);
    for (const piece of [0, 1]) await placePiece(page, piece, finger);
    await expect(stat(page, 'To join')).toHaveText('4');
    await reload(page);
    await finishJigsaw(page, finger, 2);
    await expect(result(page)).toContainText('6 pieces');
    await expectAccessible(page);
  });

  test('a pinch zooms without moving a piece, and lifting a finger does not fling the view', async ({
    page,
    make,
    launch,
  }) => {
    await openJigsaw({ page, make, launch }, { choose: withRotation });
    const finger = await fingers(page);
    await placePiece(page, 0, finger);
    const { state, camera, at, onPage } = await look(page);
    const [first, middle] = [at(0), onPage({ x: 0, y: 0 })];
    const between = (share) => ({
      x: first.x + share * (middle.x - first.x),
      y: first.y + share * (middle.y - first.y),
    });
    // The first finger of a pinch often slides before the second lands.
    await finger.press(first);
    await finger.move(between(0.4));
    expect((await look(page)).hold.pieces).toEqual([0]);
    await finger.press(middle, 1);
    await finger.move(between(1.6), 1);
    const pinched = await look(page);
    expect(pinched.camera.scale / camera.scale).toBeCloseTo(2, 1);

    await finger.release(1);
    await finger.move({ x: between(0.4).x + 20, y: between(0.4).y });
    await finger.release();
    const after = await look(page);
    expect(after.camera.x - pinched.camera.x).toBeCloseTo(20, 0);
    expect(after.camera.y).toBeCloseTo(pinched.camera.y, 0);
    expect(after.state).toEqual(state);
  });
});
