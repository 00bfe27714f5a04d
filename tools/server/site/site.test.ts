import { existsSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, addWords, playersOf, scoresPath, win } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';
import { visitor } from '../testing/visitor.ts';

const HELLO = { author: 'Ana', text: 'Hello' };
const titles = ({ body }) => body.cards.map(({ title }) => title);

async function gardenSite(limits) {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  const site = await startSite(library, limits);
  const link = await site.linkOf('garden');
  return { ...site, library, puzzle, link, path: `api/puzzles/${link}` };
}

test('the front page shows what is listed, newest first, paged and searchable', async () => {
  const library = tempFolder();
  for (let index = 0; index < 25; index++) addWords(library, `p${index}`, { age: index + 1 });
  addWords(library, 'trip', { title: '100% Montréal', age: 100 });
  const { guest, owner, linkOf } = await startSite(library);
  expect(titles(await guest.get('api/puzzles'))).toEqual([]);
  for (let index = 0; index < 25; index++) await linkOf(`p${index}`, { listed: true });
  const trip = await linkOf('100% Montréal', { listed: true });

  const first = await guest.get('api/puzzles');
  expect([titles(first).slice(0, 2), titles(first).length, first.body.hasMore]).toEqual([
    ['p0', 'p1'],
    24,
    true,
  ]);
  expect(titles(await guest.get('api/puzzles?page=2'))).toEqual(['p24', '100% Montréal']);
  expect(titles(await guest.get('api/puzzles?search=montreal+0%25'))).toEqual(['100% Montréal']);
  await owner.put(`api/puzzles/${trip}/listing`, { listed: false });
  expect(titles(await guest.get('api/puzzles?search=montreal'))).toEqual([]);
});

test("a changed title is searchable after the owner's next look", async () => {
  const library = tempFolder();
  addWords(library, 'trip', { title: 'Paris', age: 100 });
  const { guest, linkOf } = await startSite(library);
  const link = await linkOf('Paris', { listed: true });
  addWords(library, 'trip', { title: 'Rome' });
  expect(await linkOf('Rome')).toBe(link);
  expect(titles(await guest.get('api/puzzles?search=rome'))).toEqual(['Rome']);
});

test('a puzzle keeps its link while its file is away', async () => {
  const { library, guest, owner, link, linkOf } = await gardenSite();
  await linkOf('garden', { listed: true });
  renameSync(join(library, 'puzzles/garden.puz'), join(library, 'away'));
  expect(titles(await guest.get('api/puzzles'))).toEqual([]);
  expect(titles(await owner.get('api/my-puzzles'))).toEqual([]);
  renameSync(join(library, 'away'), join(library, 'puzzles/garden.puz'));
  expect(await linkOf('garden')).toBe(link);
  expect(titles(await guest.get('api/puzzles'))).toEqual(['garden']);
});

test('comments are kept as text, newest first and paged', async () => {
  const { guest, path } = await gardenSite();
  for (let index = 0; index < 24; index++)
    await guest.post(`${path}/comments`, { ...HELLO, text: `Number ${index}` });
  const posted = await guest.post(`${path}/comments`, {
    author: ' ',
    text: " </script>'; drop table comments\0\r\n\u202eend ",
  });
  expect(posted).toMatchObject({
    status: 201,
    body: { author: 'Anonymous', text: "</script>'; drop table comments\nend" },
  });

  const { items, hasMore } = (await guest.get(`${path}/comments`)).body;
  expect([items[0], hasMore]).toEqual([posted.body, true]);
  expect((await guest.get(`${path}/comments?before=${items.at(-1).id}`)).body).toMatchObject({
    items: [{ text: 'Number 0' }],
    hasMore: false,
  });
  for (const text of ['', ' \n', 'x'.repeat(2001)])
    expect((await guest.post(`${path}/comments`, { ...HELLO, text })).status).toBe(400);
});

test('feedback is for the owner alone', async () => {
  const { guest, owner, path } = await gardenSite();
  await guest.post('api/feedback', HELLO);
  expect((await guest.get('api/feedback')).status).toBe(403);
  expect((await owner.get('api/feedback')).body.items).toMatchObject([HELLO]);
  expect((await guest.get(`${path}/comments`)).body.items).toEqual([]);
});

test('only the owner deletes comments and scores, and closes uploads', async () => {
  const { guest, owner, puzzle, link, path } = await gardenSite();
  const comment = `api/comments/${(await guest.post(`${path}/comments`, HELLO)).body.id}`;
  const score = `api/scores/${(await win(guest, link, puzzle, 'Ana')).body.entryId}`;
  const moderate = async (who) => {
    const answers = [
      await who.delete(comment),
      await who.delete(score),
      await who.put('api/site', { uploadsOpen: false }),
    ];
    return {
      statuses: answers.map(({ status }) => status),
      comments: (await guest.get(`${path}/comments`)).body.items.length,
      players: playersOf(await guest.get(scoresPath(link, puzzle))),
      ...(await guest.get('api/site')).body,
    };
  };
  expect(await moderate(guest)).toEqual({
    statuses: [403, 403, 403],
    comments: 1,
    players: ['Ana'],
    uploadsOpen: true,
    commentsOpen: true,
  });
  expect(await moderate(owner)).toEqual({
    statuses: [204, 204, 204],
    comments: 0,
    players: [],
    uploadsOpen: false,
    commentsOpen: true,
  });
});

test('deleting a puzzle ends its link, scores and comments for good', async () => {
  const { library, guest, owner, puzzle, link, path, linkOf } = await gardenSite();
  await guest.post(`${path}/comments`, HELLO);
  await win(guest, link, puzzle, 'Ana');
  expect((await guest.put(`${path}/listing`, { listed: true })).status).toBe(403);
  expect((await guest.delete(path)).status).toBe(403);
  expect((await owner.delete(path)).status).toBe(204);
  expect(existsSync(join(library, 'puzzles/garden.puz'))).toBe(false);
  for (const list of ['api/comments', 'api/scores']) expect((await owner.get(list)).body.items).toEqual([]);

  await addSlider(library, 'garden');
  expect(await linkOf('garden')).not.toBe(link);
  expect((await guest.open(link)).status).toBe(404);
});

test('deleting a puzzle that make did not write sets its file aside', async () => {
  const library = tempFolder();
  await addSlider(library, 'stock', { folder: '.' });
  const { owner, linkOf } = await startSite(library);
  await owner.delete(`api/puzzles/${await linkOf('stock')}`);
  expect(globSync('**/*.puz', { cwd: library, dot: true })).toEqual([
    expect.stringMatching(/^\.puzzle-tools\/replaced\//),
  ]);
});

test("each site's secret is its own, and signs a browser in and out", async () => {
  const { library, secret, url } = await gardenSite();
  const other = await startSite(tempFolder());
  expect(other.secret).not.toBe(secret);
  expect(statSync(join(library, '.puzzle-tools/owner.json')).mode & 0o077).toBe(0);

  const browser = visitor(url);
  const isOwner = async () => (await browser.get('api/launch')).body.isOwner;
  for (const wrong of ['', other.secret])
    expect((await browser.post('api/owner', { secret: wrong })).status).toBe(403);
  expect(await isOwner()).toBe(false);
  const { headers } = await browser.post('api/owner', { secret });
  expect(headers['set-cookie']).toEqual([expect.stringMatching(/HttpOnly; SameSite=Strict$/)]);
  expect(await isOwner()).toBe(true);
  await browser.delete('api/owner');
  expect(await isOwner()).toBe(false);
});

test('behind a TLS proxy, cookies are secure and each visitor has their own rate', async () => {
  const { url, secret } = await gardenSite({ postsPerMinute: 2 });
  const from = (address) =>
    visitor(url, {
      host: 'puzzles.example',
      origin: 'https://puzzles.example',
      'x-forwarded-proto': 'https',
      'x-forwarded-for': address,
    });
  const [ana, ben] = [from('192.0.2.1'), from('192.0.2.2')];
  expect((await ana.post('api/owner', { secret })).headers['set-cookie'][0]).toMatch(/; Secure(;|$)/);

  for (const _ of [1, 2]) expect((await ana.post('api/feedback', HELLO)).status).toBe(201);
  expect(await ana.post('api/feedback', HELLO)).toMatchObject({
    status: 429,
    headers: { 'retry-after': expect.any(String) },
    body: { message: expect.stringContaining('more than 2') },
  });
  expect((await ben.post('api/feedback', HELLO)).status).toBe(201);
  expect((await ana.get('api/puzzles')).status).toBe(200);
});

test('the general rate covers pages, the API and addresses that do not exist', async () => {
  const { guest } = await startSite(tempFolder(), { requestsPerMinute: 3 });
  const statuses = [];
  for (const path of ['', 'api/site', 'nothing', '', 'api/site', 'nothing'])
    statuses.push((await guest.get(path)).status);
  expect(statuses).toEqual([200, 200, 404, 429, 429, 429]);
});

test.each([
  [{ siteBytes: 1000 }, /reached its limit/],
  [{ freeBytes: Number.MAX_SAFE_INTEGER }, /disk is nearly full/],
])('with no room (%o), a site refuses more but can be played and cleared', async (limits, reason) => {
  const { guest, owner, link, path, puzzle } = await gardenSite(limits);
  expect((await guest.post(`${path}/comments`, HELLO)).body.message).toMatch(reason);
  expect((await win(guest, link, puzzle, 'Ana')).body.message).toMatch(reason);
  expect((await guest.open(link)).status).toBe(200);
  expect((await owner.delete(path)).status).toBe(204);
});
