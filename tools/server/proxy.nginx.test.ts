import { expect, onTestFinished, test } from 'vitest';
import { deal } from '../../schema/kinds/jigsaw/testing/games.ts';
import { tempFolder } from '../testing/folders.ts';
import { startNginx } from '../testing/nginx.ts';
import { connect, endingOf, makeRoom, seated, until } from './rooms/testing/rooms.ts';
import { addJigsaw, addSlider } from './testing/puzzles.ts';
import { startSite } from './testing/servers.ts';
import { visitor } from './testing/visitor.ts';

async function twoBehindNginx(library, limits) {
  const servers = [await startSite(library, limits), await startSite(library, limits)];
  const nginx = await startNginx(servers.map(({ url }) => Number(new URL(url).port)));
  onTestFinished(nginx.stop);
  return { servers, url: nginx.url, guest: visitor(nginx.url), linkOf: servers[0].linkOf };
}

test('nginx keeps what is public, and nothing of an unlisted puzzle', async () => {
  const library = tempFolder();
  for (const name of ['garden', 'secret']) await addSlider(library, name);
  const { servers, guest, linkOf } = await twoBehindNginx(library);
  const [listed, unlisted] = [await linkOf('garden', { listed: true }), await linkOf('secret')];
  const script = (await guest.get('')).text.match(/assets\/[^"]+\.js/)[0];
  const secretImage = `api/puzzles/${unlisted}/images/Images/secret/2.gif`;
  const { etag } = (await guest.get(secretImage)).headers;
  expect((await guest.get(secretImage, { 'if-none-match': etag })).status).toBe(304);

  const open = [script, `api/puzzles/${listed}/images/Images/garden/2.gif`];
  const closed = [
    secretImage,
    `api/puzzles/${unlisted}/thumbnail`,
    `api/open?name=${unlisted}`,
    'api/launch',
  ];
  const statuses = (paths) => Promise.all(paths.map(async (path) => (await guest.get(path)).status));
  expect(await statuses([...closed, ...open])).toEqual([200, 200, 200, 200, 200, 200]);
  await Promise.all(servers.map(({ stop }) => stop()));
  expect(await statuses([...open, ...closed])).toEqual([200, 200, 502, 502, 502, 502]);
});

test("nginx brings a room's players to one server, and those who do not name it to any", async () => {
  const library = tempFolder();
  const table = deal(await addJigsaw(library, 'lake', { rows: 3, columns: 4 }));
  // Each server takes three players, which shows where they are.
  const { url, guest, linkOf } = await twoBehindNginx(library, { players: 3 });
  const room = await makeRoom(guest, await linkOf('lake'), table);
  const routed = [];
  while (routed.length < 3) routed.push(await seated(connect(url, { room, likeBrowser: true })));
  expect((await endingOf(connect(url, { room, likeBrowser: true }))).message).toMatch(/3 people/);

  const unrouted = await until(() => seated(connect(url, { room })));
  expect(await unrouted.place(0)).toEqual({ ok: true, number: 1 });
  await until(() => expect(routed.map(({ number }) => number)).toEqual([1, 1, 1]));
});
