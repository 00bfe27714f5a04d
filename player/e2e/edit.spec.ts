import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import {
  button,
  expect,
  expectAccessible,
  PHONE,
  setupDialog,
  startGame,
  test,
  title,
  visit,
} from './fixtures.ts';
import { choosePicture, cropFrame, openMakePage, photo, preview, submit } from './make.ts';

const read = (library, name) => readFileSync(join(library, `puzzles/${name}.puz`), 'utf8');

test('an edit sends only what was touched, leaves the draft alone, and asks for a lost picture', async ({
  page,
  make,
  launch,
  library,
}) => {
  await make('garden', '--grid', '2', '--title', 'Garden', '--author', 'Ana', '--crop', 'contain');
  const { url } = await launch();
  await openMakePage(page, { url });
  await page.getByLabel('Title').fill('A draft');
  await page.goto(`${url}#/play/garden`);
  await startGame(page);
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Title')).toHaveValue('Garden');
  await expect(page.getByLabel('Grid')).toHaveValue('2');
  await page.setViewportSize(PHONE);
  await expectAccessible(page);

  rmSync(join(library, 'garden.png'));
  await page.getByLabel('Title').fill('Our garden');
  await button(page, 'Save changes').dblclick();
  await expect(title(page)).toHaveText('Our garden');
  expect(read(library, 'garden')).toMatch(/author: Ana\nnumber: 4/);

  await page.goto(`${url}#/edit/garden`);
  await page.getByLabel('Grid').fill('3');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('alertdialog')).toContainText('Choose it again');
  await page.keyboard.press('Escape');
  await choosePicture(page, await photo(library));
  await button(page, 'Save changes').click();
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('new leaderboard');
  await page.getByRole('link', { name: 'Play it' }).click();
  await expect(setupDialog(page)).toContainText('3×3');

  await page.goto(`${url}#/make`);
  await expect(page.getByLabel('Title')).toHaveValue('A draft');
  await expect(page.getByLabel('Grid')).toHaveValue('4');
  await expect(preview(page)).toBeHidden();
});

test('under play, a deleted puzzle comes back with Undo', async ({ page, make, launch, library }) => {
  await make('garden', '--grid', '2');
  const before = read(library, 'garden');
  await visit(page, `${(await launch()).url}#/edit/garden`);
  await button(page, 'Delete puzzle').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('“garden” is deleted.')).toBeVisible();
  expect(existsSync(join(library, 'puzzles/garden.puz'))).toBe(false);
  await button(page, 'Undo').click();
  await expect(page.getByRole('link', { name: /^garden/ })).toBeVisible();
  expect(read(library, 'garden')).toBe(before);
});

test("a site's maker changes a word list and deletes it, and a stranger cannot", async ({
  page,
  browser,
  launch,
}) => {
  const { url } = await launch('serve');
  await openMakePage(page, { url });
  await page.getByLabel('Wordless').check();
  await page.getByLabel('Your own words').fill('comet\nplanet');
  await submit(page);
  await page.getByRole('link', { name: 'Play it' }).click();
  await setupDialog(page).getByRole('link', { name: 'Edit or delete' }).click();
  await expect(page.getByLabel('Word 2')).toHaveValue('planet');
  const editUrl = page.url();
  await page.getByLabel('Word 2').fill('rocket');
  await button(page, 'Save changes').click();
  await page.getByRole('link', { name: 'Play it' }).click();
  await setupDialog(page).getByRole('link', { name: 'Edit or delete' }).click();
  await expect(page.getByLabel('Word 2')).toHaveValue('rocket');

  const stranger = await browser.newPage();
  await visit(stranger, editUrl);
  await expect(title(stranger)).toHaveText('This puzzle cannot be edited here');
  await stranger.close();

  await button(page, 'Delete puzzle').click();
  await button(page, 'Delete').click();
  await expect(title(page)).toHaveText('Gallery');
  expect(await (await page.request.get(`${url}api/my-puzzles`)).json()).toMatchObject({ cards: [] });
});

test('a jigsaw is cut from what its frame holds, and Auto crop closes in on the subject', async ({
  page,
  launch,
  library,
}) => {
  const subject = await sharp((await photo(library)).buffer)
    .resize(900, 600)
    .toBuffer();
  const plain = sharp({ create: { width: 1800, height: 1200, channels: 3, background: '#9cf' } });
  const buffer = await plain
    .composite([{ input: subject, left: 900, top: 600 }])
    .jpeg()
    .toBuffer();
  await openMakePage(page, await launch());
  await page.getByLabel('Jigsaw').check();
  await choosePicture(page, { name: 'sky.jpg', buffer });
  await button(page, 'Auto crop').click();
  await expect(page.getByLabel('Crop size')).not.toHaveValue('100');
  const [whole, found] = [await preview(page).boundingBox(), await cropFrame(page).boundingBox()];
  expect((found.x - whole.x) / whole.width).toBeGreaterThan(0.3);

  await page.getByLabel('Crop size').fill('100');
  await cropFrame(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await preview(page).boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + height * 0.5, { steps: 3 });
  await page.mouse.up();
  await page.getByLabel('Title').fill('Sky');
  await submit(page);
  await expect(setupDialog(page).or(page.getByRole('link', { name: 'Play it' }))).toBeVisible();
  const made = await sharp(join(library, 'Images/Sky/picture.jpg')).metadata();
  expect([made.width, made.height]).toEqual([expect.closeTo(450, -1.3), expect.closeTo(600, -1.3)]);
});

test("a sender's choices are made in the page, and edited there without the picture", async ({
  page,
  launch,
  library,
}) => {
  const { url } = await launch();
  await openMakePage(page, { url });
  await choosePicture(page, await photo(library));
  await page.getByLabel('Title').fill('gift');
  await page.getByLabel('From', { exact: true }).fill('Ana');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Medium');
  await page.getByLabel('Mystery').check();
  await submit(page);
  await expect(setupDialog(page)).toContainText('By Ana');
  expect(read(library, 'gift')).toContain('author: Ana\nmystery: true\nlevel: medium\n');

  await page.getByRole('link', { name: 'Edit or delete' }).click();
  await expect(page.getByRole('combobox', { name: 'Level' })).toHaveValue('medium');
  await page.getByRole('checkbox', { name: 'Mystery' }).uncheck();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('');
  await button(page, 'Save changes').click();
  await expect.poll(() => read(library, 'gift')).toMatch(/version: 1\n.*author: Ana\nnumber/s);

  await page.goto(`${url}#/make`);
  await page.getByRole('radio', { name: 'Jigsaw' }).check();
  await choosePicture(page, await photo(library));
  await page.getByLabel('Title').fill('turned');
  await page.getByLabel('Rotation').check();
  await submit(page);
  await expect(setupDialog(page).getByLabel('Rotation')).toBeChecked();
  expect(read(library, 'turned')).toContain('author: Ana\nrotation: true\n');
});
