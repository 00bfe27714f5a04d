import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { edit } from '../../commands/edit/edit.ts';
import { grain } from '../../picture/testing/pictures.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addJigsaw } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';

async function siteWithJigsaw() {
  const library = tempFolder();
  const puzzle = await addJigsaw(library, 'lake', { rows: 2, columns: 2 });
  const site = await startSite(library);
  const link = await site.linkOf('lake', { listed: true });
  const [{ thumbnailUrl }] = (await site.guest.get('api/puzzles')).body.cards;
  const [thumbnail, image] = [puzzle.thumbnail, puzzle.image].map((path) => join(library, path));
  return { ...site, library, link, thumbnail, image, card: () => site.guest.get(thumbnailUrl) };
}

test("a card gets a small copy of a large thumbnail, and follows the file's changes", async () => {
  const { thumbnail, card } = await siteWithJigsaw();
  expect((await card()).body).toEqual(readFileSync(thumbnail));
  for (const [width, height, expected] of [
    [900, 600, [320, 320]],
    [400, 200, [320, 200]],
  ]) {
    await grain(width, height).toFile(thumbnail);
    const { headers, body } = await card();
    const small = await sharp(body).metadata();
    expect([headers['content-type'], small.width, small.height]).toEqual(['image/webp', ...expected]);
    expect(body.length).toBeLessThan(readFileSync(thumbnail).length / 2);
  }
});

test('a thumbnail that cannot be shrunk is sent as it is', async () => {
  const { thumbnail, card } = await siteWithJigsaw();
  // Its chunks are whole, but the first of its pixel data is gone.
  const png = await grain(400, 400).png().toBuffer();
  const start = png.indexOf('IDAT') - 4;
  const broken = Buffer.concat([png.subarray(0, start), png.subarray(start + 12 + png.readUInt32BE(start))]);
  writeFileSync(thumbnail, broken);
  expect((await card()).body.equals(broken)).toBe(true);
});

test('a mystery has no small thumbnail', async () => {
  const { library, card } = await siteWithJigsaw();
  expect((await card()).status).toBe(200);
  await edit('lake', { out: library, mystery: true });
  expect((await card()).status).toBe(404);
});

test('opening a puzzle again notices a changed or missing image', async () => {
  const { guest, link, image } = await siteWithJigsaw();
  await guest.open(link);
  const { id } = (await guest.open(link)).body;
  await grain(40, 40).toFile(image);
  const changed = await guest.open(link);
  expect([changed.status, changed.body.id === id]).toEqual([200, false]);
  rmSync(image);
  expect((await guest.open(link)).status).toBe(422);
});
