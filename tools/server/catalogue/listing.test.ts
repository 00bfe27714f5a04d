import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { databaseOf } from '../testing/databases.ts';
import { addWords } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';
import { makeFrom } from '../uploads/testing/uploads.ts';

async function search(who, text) {
  const { body } = await who.get(`api/puzzles?${new URLSearchParams({ search: text })}`);
  return body.cards.map(({ title }) => title);
}

test('a maker cannot list what the owner unlisted, until the owner lists it', async () => {
  const { guest: maker, owner } = await startSite(tempFolder());
  const { address } = await makeFrom(maker, { kind: 'words', title: 'Tea' });
  const path = `api/puzzles/${address}/listing`;
  const put = async (who, listed) => (await who.put(path, { listed })).status;
  expect([await put(maker, true), await put(maker, false), await put(maker, true)]).toEqual([204, 204, 204]);

  await put(owner, false);
  expect([await put(maker, true), await put(maker, false), await put(maker, true)]).toEqual([403, 204, 403]);
  expect((await maker.get(path)).body).toEqual({ listed: false, mayList: false, mayManage: true });
  expect((await maker.get('api/my-puzzles')).body.cards).toMatchObject([{ listed: false, mayList: false }]);
  expect(await search(maker, '')).toEqual([]);

  await put(owner, true);
  expect([await put(maker, false), await put(maker, true)]).toEqual([204, 204]);
});

test("a file's name finds a listed puzzle, and never an unlisted one", async () => {
  const library = tempFolder();
  addWords(library, 'luigi', { title: 'The green plumber' });
  const { guest, linkOf } = await startSite(library);
  await linkOf('The green plumber');
  expect(await search(guest, 'luigi.puz')).toEqual([]);
  await linkOf('The green plumber', { listed: true });
  expect(await search(guest, 'Luigi.puz')).toEqual(['The green plumber']);
  expect(await search(guest, 'mario.puz')).toEqual([]);
});

test('a title that was indexed with its apostrophe is found by either kind', async () => {
  const library = tempFolder();
  addWords(library, 'boat', { title: 'Dad’s boat' });
  const before = await startSite(library);
  await before.linkOf('Dad’s boat', { listed: true });
  await before.stop();
  await databaseOf(library).run(`update puzzles set search_text = 'dad’s boat wordless';
    delete from migrations where name = 'search without quotation marks'`);
  const { guest } = await startSite(library);
  for (const text of ["dad's", 'Dad’s']) expect(await search(guest, text)).toEqual(['Dad’s boat']);
});

test("the owner's list of comments names each puzzle, and outlasts a missing file", async () => {
  const library = tempFolder();
  addWords(library, 'tea', { title: 'Tea time' });
  const { guest, owner, linkOf } = await startSite(library);
  await guest.post(`api/puzzles/${await linkOf('Tea time')}/comments`, { author: 'Ana', text: 'Hello' });
  const titles = async () => (await owner.get('api/comments')).body.items.map(({ title }) => title);
  expect(await titles()).toEqual(['Tea time']);
  renameSync(join(library, 'puzzles/tea.puz'), join(library, 'away'));
  expect(await titles()).toEqual([undefined]);
});
