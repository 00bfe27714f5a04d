import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, playersOf, scoresPath, win } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';

const HELLO = { author: 'Ana', text: 'Hello' };
const titles = ({ body }) => body.cards.map(({ title }) => title);

/** A site with the listed puzzle "garden", and an unlisted one. */
async function gardenSite() {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  await addSlider(library, 'shed');
  const site = await startSite(library);
  const link = await site.linkOf('garden', { listed: true });
  return { ...site, library, puzzle, link, path: `api/puzzles/${link}` };
}

test('a fault on the server is logged, and told in full only to the owner', async () => {
  const { guest, owner, library } = await gardenSite();
  const file = join(library, '.puzzle-tools/puzzle-tools.sqlite');
  rmSync(file);
  mkdirSync(file);
  expect(await guest.get('api/puzzles')).toMatchObject({
    status: 503,
    body: { message: expect.stringMatching(/^Something went wrong/), logged: true },
  });
  expect((await owner.get('api/puzzles')).body.message).toMatch(/cannot be opened/);
  expect((await owner.get('api/errors')).text).toMatch(/cannot be opened/);
});

test('when the database is lost, everything is unlisted and closed', async () => {
  const { guest, owner, library } = await gardenSite();
  rmSync(join(library, '.puzzle-tools/puzzle-tools.sqlite'));
  expect(titles(await guest.get('api/puzzles'))).toEqual([]);
  expect((await guest.get('api/site')).body).toEqual({ uploadsOpen: false, commentsOpen: false });
  expect((await owner.get('api/site')).body.loss.cause).toMatch(/vanished/);
  expect((await owner.get('api/my-puzzles')).body.cards).toMatchObject([
    { listed: false },
    { listed: false },
  ]);
});

test("a copy of the stopped site's folder restores links, owner, comments and scores", async () => {
  const { library, guest, stop, secret, puzzle, link, path } = await gardenSite();
  await guest.post(`${path}/comments`, HELLO);
  await win(guest, link, puzzle, 'Ana');
  await stop();
  const copy = tempFolder();
  cpSync(library, copy, { recursive: true, filter: (file) => !/-(wal|shm)$/.test(file) });
  rmSync(join(library, 'Images'), { recursive: true });

  const restored = await startSite(copy);
  expect(restored.secret).toBe(secret);
  expect((await restored.guest.get(`${path}/comments`)).body.items).toMatchObject([HELLO]);
  expect(playersOf(await restored.guest.get(scoresPath(link, puzzle)))).toEqual(['Ana']);
  const image = await restored.guest.get(`${path}/images/${puzzle.thumbnail}`);
  expect(image.body).toEqual(readFileSync(join(copy, puzzle.thumbnail)));
});
