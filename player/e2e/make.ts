import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { writePicture } from '../testing/pictures.ts';
import { expect, visit } from './fixtures.ts';

export async function openMakePage(page, { url }) {
  await visit(page, `${url}#/make`);
  await openMore(page);
}

export async function openMore(page) {
  const more = page.locator('.make-more');
  if ((await more.getAttribute('open')) === null) await more.locator('summary').click();
  await expect(page.getByLabel('Title')).toBeVisible();
}

/** A JPEG that earns no warning, in the form that `choosePicture` takes. */
export async function photo(folder, name = 'garden.jpg') {
  await writePicture(join(folder, name), name, { width: 900, height: 600 });
  return { name, buffer: readFileSync(join(folder, name)) };
}

/** The same picture as a phone stores it: on its side, with a tag that turns it upright. */
export async function onItsSide({ name, buffer }) {
  const turned = await sharp(buffer).rotate(270).png().toBuffer();
  return { name, buffer: await sharp(turned).withMetadata({ orientation: 6 }).jpeg().toBuffer() };
}

export function chooseFile(page, file) {
  return page.locator('input[type=file]').setInputFiles({ mimeType: 'application/octet-stream', ...file });
}

export function preview(page, name = '') {
  return page.getByRole('img', { name: `Preview of ${name}` });
}

export async function choosePicture(page, file) {
  await chooseFile(page, file);
  await expect(preview(page, file.name)).toBeVisible();
  await openMore(page);
}

export function submit(page) {
  return page.getByRole('button', { name: 'Make the puzzle' }).click();
}

export function cropFrame(page) {
  return page.getByRole('application', { name: 'Crop' });
}

/** Where the crop is drawn, as shares of the picture's height. */
export async function cropShares(page) {
  const [frame, whole] = [await cropFrame(page).boundingBox(), await preview(page).boundingBox()];
  const [left, top, side] = [frame.x - whole.x, frame.y - whole.y, frame.width].map(
    (length) => length / whole.height,
  );
  return { left, top, side };
}
