import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { logOf } from '../testing/log.ts';
import { addSlider } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';

const REPORT = { cause: 'cause', location: 'place' };

test('play answers only its own host', async () => {
  const home = await startHome(tempFolder());
  const { port } = new URL(home.url);
  for (const path of ['', 'api/launch', 'nothing']) {
    expect((await home.get(path, { host: `puzzles.example:${port}` })).status).toBe(403);
    expect((await home.get(path, { host: `localhost.example:${port}` })).status).toBe(403);
  }
  expect((await home.get('', { host: `localhost:${port}` })).status).toBe(200);
});

test('another origin may link to the page, and nothing else', async () => {
  const library = tempFolder();
  const home = await startHome(library);
  const site = await startSite(tempFolder());
  for (const [who, url] of [
    [home, home.url],
    [site.owner, site.url],
  ]) {
    for (const headers of [
      { origin: 'http://other.example' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'same-site' },
      { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' },
    ]) {
      expect((await who.post('api/errors', REPORT, headers)).status).toBe(403);
      expect((await who.get('api/errors', headers)).status).toBe(403);
    }
    expect((await who.get('', { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' })).status).toBe(
      200,
    );
    expect((await who.post('api/errors', REPORT, { origin: new URL(url).origin })).status).toBe(204);
  }
  expect(logOf(library)).toHaveLength(1);
});

test('only the player, puzzles and their own images are served', async () => {
  const library = tempFolder();
  await addSlider(library, 'garden');
  await addSlider(library, 'other');
  writeFileSync(join(library, 'Images/garden/diary.txt'), 'private');
  const home = await startHome(library);
  await home.post('api/errors', REPORT);
  const images = 'api/puzzles/garden/images';
  const tile = await home.get(`${images}/Images/garden/9.gif`);
  expect(tile).toMatchObject({ status: 200, headers: { 'content-type': 'image/gif' } });
  expect(
    (await home.get(`${images}/Images/garden/9.gif`, { 'if-none-match': tile.headers.etag })).status,
  ).toBe(304);

  for (const path of [
    `${images}/Images/garden/diary.txt`,
    `${images}/Images/other/9.gif`,
    `${images}/Images/garden/../../5001_puzzle.err`,
    `${images}/.puzzle-tools/puzzle-tools.sqlite`,
    'Images/garden/9.gif',
    '5001_puzzle.err',
    '.vite/manifest.json',
    '../cli.cjs',
    'assets/..%2f..%2fcli.cjs',
    'data/%2e%2e/cli.cjs',
    '%zz',
  ])
    expect([400, 403, 404], path).toContain((await home.get(path)).status);
});

test('a file that poses as an image cannot run, and a link cannot lead out', async () => {
  const library = tempFolder();
  await addSlider(library, 'garden');
  const elsewhere = tempFolder();
  await addSlider(elsewhere, 'private');
  const home = await startHome(library);
  await home.open('garden');
  const tile = (name) => join(library, 'Images/garden', name);
  writeFileSync(tile('9.gif'), '<!doctype html><script>alert(1)</script>');
  writeFileSync(tile('8.gif'), '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
  rmSync(tile('7.gif'));
  symlinkSync(join(elsewhere, 'Images/private/7.gif'), tile('7.gif'));

  const get = (name) => home.get(`api/puzzles/garden/images/Images/garden/${name}`);
  for (const name of ['9.gif', '8.gif', '7.gif']) expect((await get(name)).status).toBe(404);
  expect((await get('6.gif')).headers).toMatchObject({
    'content-security-policy': expect.stringMatching(/^default-src 'none';.*sandbox$/),
    'x-content-type-options': 'nosniff',
  });
});

test('a site sends a strict policy, and its player compressed and cached', async () => {
  const { guest } = await startSite(tempFolder());
  const page = await guest.get('');
  expect(page.headers['content-security-policy']).toMatch(
    /default-src 'none';script-src 'self';style-src 'self';/,
  );
  expect(page.headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  expect(page.headers['cache-control']).toContain('max-age=0');

  const script = page.text.match(/assets\/[^"]+\.js/)[0];
  const packed = await guest.get(script, { 'accept-encoding': 'gzip' });
  expect(packed.headers['cache-control']).toContain('immutable');
  expect(String(gunzipSync(packed.body))).toBe((await guest.get(script)).text);
});

test('a request that does not fit its schema is refused with the reason', async () => {
  const library = tempFolder();
  const home = await startHome(library);
  for (const [body, reason] of [
    [{ cause: 'no place' }, 'location'],
    [{ ...REPORT, cause: 5 }, 'must be string'],
    [{ ...REPORT, extra: 1 }, 'additional'],
    [{ ...REPORT, cause: 'x'.repeat(4001) }, '4000'],
    [{ ...REPORT, cause: 'x'.repeat(70_000) }, '64,000 bytes'],
    [null, 'must be object'],
  ])
    expect((await home.post('api/errors', body)).body.message).toContain(reason);
  expect((await home.get('api/puzzles?page=-1')).status).toBe(400);
  expect(logOf(library)).toEqual([]);
});
