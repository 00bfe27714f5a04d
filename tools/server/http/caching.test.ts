import { readFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { build } from '../../manifest/build.ts';
import { project } from '../../manifest/testing/project.ts';
import { packagePath } from '../../package-path.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, scoresPath, win } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';
import { visitor } from '../testing/visitor.ts';

/** The seconds for which a proxy may hand an answer out. Zero if it may not store it. */
function sharedFor({ headers }) {
  const control = headers['cache-control'];
  if (/private|no-store/.test(control)) return 0;
  return Number((control.match(/s-maxage=(\d+)/) ?? control.match(/max-age=(\d+)/))[1]);
}

function imagesOf(link, name) {
  return [`api/puzzles/${link}/thumbnail`, `api/puzzles/${link}/images/Images/${name}/2.gif`];
}

function routesOf(link, puzzle) {
  const parts = 'gift.html pack.zip leaderboards comments listing settings all-scores images/absent.gif';
  return [
    ...imagesOf(link, puzzle.name),
    ...parts.split(' ').map((part) => `api/puzzles/${link}/${part}`),
    scoresPath(link, puzzle),
    `api/open?name=${link}`,
    `api/puzzles?search=${puzzle.name}`,
    `p/${link}.html`,
  ];
}

async function siteWithTwo() {
  const library = tempFolder();
  const [garden, secret] = [await addSlider(library, 'garden'), await addSlider(library, 'secret')];
  const site = await startSite(library);
  const [listed, unlisted] = [await site.linkOf('garden', { listed: true }), await site.linkOf('secret')];
  return { ...site, library, garden, secret, listed, unlisted };
}

test('a proxy may keep only what is public, and that is the same for everyone and sets no cookie', async () => {
  const { url, owner, guest, garden, secret, listed, unlisted } = await siteWithTwo();
  await win(guest, unlisted, secret, 'Ana');
  await guest.get('api/launch');
  const script = (await guest.get('')).text.match(/assets\/[^"]+\.js/)[0];
  const open = ['', 'embed', script, 'data/words.trie', 'api/puzzles', ...imagesOf(listed, 'garden')];
  const ofTheSite = 'launch site my-puzzles uploads errors feedback comments scores scores.csv nothing';
  const paths = new Set([
    ...open,
    ...routesOf(listed, garden),
    ...routesOf(unlisted, secret),
    ...ofTheSite.split(' ').map((route) => `api/${route}`),
    'assets/absent.js',
  ]);

  const shared = [];
  for (const path of paths) {
    const answers = await Promise.all([visitor(url), guest, owner].map((who) => who.get(path)));
    if (answers.every((answer) => sharedFor(answer) === 0)) continue;
    shared.push(path);
    for (const { status, headers, text } of answers) {
      expect([status, headers['set-cookie'], text === answers[0].text], path).toEqual([200, undefined, true]);
      expect(text).not.toContain(unlisted);
    }
    if (path !== script) expect(sharedFor(answers[0]), path).toBeLessThanOrEqual(30);
  }
  expect(shared).toEqual(open);
  expect(sharedFor(await guest.get('api/puzzles', { 'sec-fetch-site': 'cross-site' }))).toBe(0);
});

test("a proxy's copy is not renewed once its puzzle is unlisted or deleted", async () => {
  const { owner, guest, listed } = await siteWithTwo();
  const listing = `api/puzzles/${listed}/listing`;
  for (const path of imagesOf(listed, 'garden')) {
    const { etag } = (await guest.get(path)).headers;
    async function renew() {
      const answer = await guest.get(path, { 'if-none-match': etag });
      return [answer.status, sharedFor(answer)];
    }
    expect(await renew()).toEqual([304, 30]);
    await owner.put(listing, { listed: false });
    expect(await renew()).toEqual([200, 0]);
    await owner.put(listing, { listed: true });
    expect(await renew()).toEqual([304, 30]);
  }
  await owner.delete(`api/puzzles/${listed}`);
  for (const path of imagesOf(listed, 'garden')) {
    const answer = await guest.get(path, { 'if-none-match': '*' });
    expect([answer.status, sharedFor(answer)]).toEqual([404, 0]);
  }
});

test('another server hears of an unlisting, though it is asked for nothing but images', async () => {
  const { library, owner, listed } = await siteWithTwo();
  const { guest } = await startSite(library);
  const [path] = imagesOf(listed, 'garden');
  expect(sharedFor(await guest.get(path))).toBe(30);
  await owner.put(`api/puzzles/${listed}/listing`, { listed: false });
  await vi.waitFor(async () => expect(sharedFor(await guest.get(path))).toBe(0), { timeout: 20_000 });
});

test('a door that closes takes its pictures out of the cache, even for the owner', async () => {
  const manifest = (opens) => `listed: true\npuzzles: [{ source: photos/a.png, grid: 2, opens: ${opens} }]`;
  const here = await project(manifest('2020-12-01'));
  await build(here.manifest);
  const { guest, owner } = await startSite(here.library);
  const [{ address }] = (await guest.get('api/puzzles')).body.cards;
  const paths = imagesOf(address, 'a');
  for (const path of paths) expect(sharedFor(await guest.get(path))).toBe(30);
  here.write({ 'puzzles.yaml': manifest('2999-12-01') });
  for (const answer of await Promise.all(paths.flatMap((path) => [guest.get(path), owner.get(path)])))
    expect([answer.status, sharedFor(answer)]).toEqual([403, 0]);
  expect((await guest.get('api/puzzles')).text).not.toContain(address);
});

test('nothing of a library under play is for a shared cache', async () => {
  const library = tempFolder();
  await addSlider(library, 'garden');
  const home = await startHome(library);
  for (const path of ['api/puzzles', ...imagesOf('garden', 'garden')]) {
    const answer = await home.get(path);
    expect([answer.status, sharedFor(answer)]).toEqual([200, 0]);
  }
});

test('the player comes as the build compressed it, in the best form that a browser takes', async () => {
  const { guest } = await startSite(tempFolder());
  const script = (await guest.get('')).text.match(/assets\/[^"]+\.js/)[0];
  const built = (ending) => readFileSync(packagePath(`dist/player/${script}${ending}`));
  const etags = new Set();
  for (const [accepted, encoding, ending, unpack] of [
    ['gzip, deflate, br, zstd', 'br', '.br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', '.gz', gunzipSync],
    ['identity', undefined, '', (bytes) => bytes],
  ]) {
    const { headers, body } = await guest.get(script, { 'accept-encoding': accepted });
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers).toMatchObject({
      vary: 'accept-encoding',
      'content-type': 'text/javascript; charset=utf-8',
    });
    expect([body.equals(built(ending)), unpack(body).equals(built(''))]).toEqual([true, true]);
    const again = { 'accept-encoding': accepted, 'if-none-match': `W/${headers.etag}` };
    expect((await guest.get(script, again)).status).toBe(304);
    etags.add(headers.etag);
  }
  expect(etags.size).toBe(3);
});
