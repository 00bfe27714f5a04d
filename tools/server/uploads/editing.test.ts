import { join } from 'node:path';
import { expect, test } from 'vitest';
import { edit } from '../../commands/edit/edit.ts';
import { list } from '../../commands/list/list.ts';
import { make } from '../../commands/make/make.ts';
import { remove, restore } from '../../commands/remove/remove.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { startHome, startSite } from '../testing/servers.ts';
import { visitor } from '../testing/visitor.ts';
import { inboxOf, makeFrom, puzzleAt } from './testing/uploads.ts';

const jpeg = await gradient().resize(900, 600).jpeg().toBuffer();

function change(who, address, changes, bytes = Buffer.alloc(0)) {
  return who.post(
    `api/puzzles/${address}/edits?${new URLSearchParams({ changes: JSON.stringify(changes) })}`,
    bytes,
  );
}

async function libraryOf(...names) {
  const out = writeFiles(tempFolder(), { 'cat.jpg': jpeg });
  for (const name of names) await make({ source: join(out, 'cat.jpg'), name, grid: 2, crop: 'contain', out });
  return out;
}

test('a maker edits an upload under its link: texts at once, pictures with the picture again', async () => {
  const library = tempFolder();
  const { url, guest, owner } = await startSite(library);
  const { address } = await makeFrom(guest, { grid: 2, title: 'Tom', message: 'Hi', listed: true }, jpeg);
  const usage = async () => (await owner.get('api/site')).body.usage;
  const stranger = visitor(url);
  expect((await stranger.get(`api/puzzles/${address}/settings`)).body).toEqual({});
  expect((await change(stranger, address, { title: 'Mine' })).status).toBe(403);
  expect((await guest.get(`api/puzzles/${address}/settings`)).body.options).toMatchObject({
    grid: 2,
    title: 'Tom',
  });

  expect((await change(guest, address, { title: 'Felix', message: null })).body).toEqual({
    codedWarnings: [],
    warnings: [],
    newLeaderboard: false,
  });
  expect((await stranger.get('api/puzzles?search=felix')).body.cards).toMatchObject([{ address }]);
  expect(await change(guest, address, { grid: 3 })).toMatchObject({
    status: 422,
    body: { message: expect.stringMatching(/Choose it again/) },
  });

  const before = await usage();
  const crop = { left: 0.2, top: 0, side: 0.9 };
  expect((await change(guest, address, { grid: 6, crop }, jpeg)).body.newLeaderboard).toBe(true);
  expect(await puzzleAt(stranger, address)).toMatchObject({ number: 36, size: 90, title: 'Felix' });
  expect(await usage()).not.toEqual(before);
  const [listed] = (await list(library)).puzzles;
  expect([listed.options.crop, listed.source, inboxOf(library)]).toEqual([
    { left: 180, top: 0, side: 540 },
    undefined,
    [],
  ]);

  const files = snapshot(join(library, 'Images'));
  for (const [changes, bytes, status] of [
    [[], undefined, 400],
    [{ crop }, undefined, 400],
    [{ crop: { left: 0, top: 0, side: 300 } }, jpeg, 400],
    [{ source: '/elsewhere.jpg' }, undefined, 422],
    [{ grid: 99 }, jpeg, 422],
    [{}, Buffer.from('not a picture'), 422],
  ])
    expect((await change(guest, address, changes, bytes)).status).toBe(status);
  await owner.put('api/site', { uploadsOpen: false });
  expect((await change(guest, address, { title: 'Late' })).status).toBe(403);
  expect([snapshot(join(library, 'Images')), inboxOf(library)]).toEqual([files, []]);
});

test('under play an edit finds the source that make remembered, and a delete can be undone', async () => {
  const out = await libraryOf('cat');
  const home = await startHome(out);
  expect((await change(home, 'cat', { grid: 3 })).status).toBe(200);
  expect((await list(out)).puzzles[0].options).toEqual({ grid: 3, crop: 'contain' });
  expect((await home.delete('api/puzzles/cat')).status).toBe(204);
  const [sample] = (await home.get('api/puzzles')).body.cards;
  expect((await home.get(`api/puzzles/${sample.address}/settings`)).body).toEqual({});
  await restore([], { out });
  expect((await puzzleAt(home, 'cat')).number).toBe(9);
});

test('renames keep links, listings and comments, with the site running or stopped', async () => {
  const out = await libraryOf('a', 'b', 'gone');
  const first = await startSite(out);
  const [a, b, gone] = [
    await first.linkOf('a', { listed: true }),
    await first.linkOf('b'),
    await first.linkOf('gone'),
  ];
  await first.guest.post(`api/puzzles/${a}/comments`, { author: 'Ana', text: 'Nice' });
  await remove(['gone'], { out });
  await edit('a', { out, name: 'gone' });

  expect((await puzzleAt(first.guest, a)).name).toBe('gone');
  expect((await first.guest.open(gone)).body.puzzle).toBeUndefined();
  await first.stop();

  // The two swap names.
  for (const [from, name] of [
    ['gone', 'spare'],
    ['b', 'gone'],
    ['spare', 'b'],
  ])
    await edit(from, { out, name });
  await make({ source: jpeg, name: 'a', grid: 2, out });
  const { guest, linkOf } = await startSite(out);
  expect([await linkOf('b'), await linkOf('gone')]).toEqual([a, b]);
  expect([a, b, gone]).not.toContain(await linkOf('a'));
  expect((await guest.get('api/puzzles')).body.cards).toMatchObject([{ address: a, title: 'b' }]);
  expect((await guest.open('b')).body.address).toBe(a);
  expect((await guest.get(`api/puzzles/${a}/comments`)).text).toContain('Nice');
});

test("an edit keeps to an upload's limits on texts, and cannot rename", async () => {
  const library = await libraryOf('cat');
  const long = 'c'.repeat(150);
  await edit('cat', { out: library, author: long });
  const home = await startHome(library);
  for (const [key, limit] of Object.entries({ title: 100, author: 100, credit: 300, message: 500 })) {
    expect(await change(home, 'cat', { [key]: 'a'.repeat(limit + 1) })).toMatchObject({
      status: 400,
      body: { code: 'textTooLong', values: { key, limit } },
    });
  }
  expect((await change(home, 'cat', { title: '🧩'.repeat(100), author: long })).status).toBe(200);
  expect((await change(home, 'cat', { name: 'dog' })).status).toBe(422);
});
