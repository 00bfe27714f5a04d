import { join } from 'node:path';
import sharp from 'sharp';
import { expect, expectAccessible, PHONE, setupDialog, test } from './fixtures.ts';
import {
  choosePicture,
  cropFrame,
  cropShares,
  onItsSide,
  openMakePage,
  photo,
  preview,
  submit,
} from './make.ts';

/** The pictures are 3 wide to 2 high, so the first crop is at left 0.25, top 0, side 1. */
function expectCrop(page, left, top, side) {
  const near = (share) => expect.closeTo(share, 1.5);
  return expect.poll(() => cropShares(page)).toEqual({ left: near(left), top: near(top), side: near(side) });
}

/** Turns shares of the picture's height into a point on screen. */
async function pointsOn(page) {
  const { x, y, height } = await preview(page).boundingBox();
  return (across, down) => ({ x: x + across * height, y: y + down * height });
}

test('the puzzle shows what the mouse framed, on a photo stored on its side', async ({
  page,
  launch,
  library,
}) => {
  const upright = await photo(library);
  await openMakePage(page, await launch());
  await choosePicture(page, await onItsSide(upright));
  await expectCrop(page, 0.25, 0, 1);

  const at = await pointsOn(page);
  async function drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }
  await drag(at(0.25, 0), at(0.45, 0.2));
  await expectCrop(page, 0.45, 0.2, 0.8);
  await drag(at(0.8, 0.6), at(1.45, 0.95));
  await expectCrop(page, 0.7, 0.2, 0.8);
  await page.getByLabel('Grid').fill('2');
  await submit(page);
  await expect(setupDialog(page)).toBeVisible();

  const pixelsOf = (image) => image.resize(24, 24).removeAlpha().raw().toBuffer();
  const wanted = await pixelsOf(
    sharp(upright.buffer).extract({ left: 420, top: 120, width: 480, height: 480 }),
  );
  const made = await pixelsOf(sharp(join(library, 'Images/garden/garden_thumbnail.gif')));
  const error = wanted.reduce((sum, value, index) => sum + Math.abs(value - made[index]), 0) / wanted.length;
  expect(error).toBeLessThan(6);
});

test('keys move and size the crop, and say where it is', async ({ page, launch, library }) => {
  await openMakePage(page, await launch());
  await choosePicture(page, await photo(library));
  await cropFrame(page).focus();
  for (const key of ['-', '-', '-', '-', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key);
  await expectCrop(page, 0.3, 0.15, 0.8);
  await expect(page.getByRole('status')).toContainText('20% from the left, 15% from the top, size 80%');
  await page.getByLabel('Crop size').fill('40');
  await expectCrop(page, 0.5, 0.35, 0.4);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('fingers pinch and move the crop, and lifting one does not fling it', async ({
    page,
    launch,
    library,
  }) => {
    await openMakePage(page, await launch());
    await choosePicture(page, await photo(library));
    await page.evaluate(() => scrollTo(0, 0));
    const at = await pointsOn(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });

    await touch('touchStart', at(0.35, 0.5), at(1.15, 0.5));
    await touch('touchMove', at(0.55, 0.5), at(0.95, 0.5));
    await expectCrop(page, 0.5, 0.25, 0.5);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [{ ...at(0.95, 0.5), id: 1 }],
    });
    await touch('touchMove', at(0.35, 0.7));
    await touch('touchEnd');
    await expectCrop(page, 0.3, 0.45, 0.5);

    await page.getByLabel('Crop size').fill('20');
    await expectCrop(page, 0.45, 0.6, 0.2);
    await page.evaluate(() => scrollTo(0, 0));
    await touch('touchStart', at(0.55, 0.7));
    await touch('touchMove', at(1.05, 0.3));
    await touch('touchEnd');
    await expectCrop(page, 0.95, 0.2, 0.2);
    await expectAccessible(page);
  });
});
