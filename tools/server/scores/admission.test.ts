import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, playersOf, scoresPath, win } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';

const PATIENTLY = { timeout: 30_000 };

async function garden(limits) {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  const { url, guest, linkOf } = await startSite(library, limits);
  const link = await linkOf('garden');
  const path = `api/puzzles/${link}/scores`;
  const padded = (bytes, player = 'Ana') =>
    Buffer.from(JSON.stringify({ player, game: wonGame(puzzle) }).padEnd(bytes));

  /** A score whose headers the server has taken, and none of its body. */
  async function begin(headers) {
    const all = { 'content-type': 'application/json', expect: '100-continue', ...headers };
    const sending = request(url + path, { method: 'POST', headers: all }).on('error', () => {});
    onTestFinished(() => sending.destroy());
    const status = new Promise((resolve) => sending.on('response', ({ statusCode }) => resolve(statusCode)));
    await once(sending, 'continue');
    return { sending, status };
  }
  const send = async (bytes) =>
    (await guest.post(path, padded(bytes), { 'content-type': 'application/json' })).status;
  return { puzzle, guest, link, padded, begin, send };
}

test('a game with no room to wait is refused unread, while short ones still count', async () => {
  const { puzzle, guest, link, padded, begin, send } = await garden({ waitingGameBytes: 2e6 });
  const first = await begin({ 'content-length': 2e6 });
  expect(await (await begin({ 'content-length': 1e5 })).status).toBe(503);
  expect((await win(guest, link, puzzle, 'Ben', { pace: 5 })).status).toBe(200);

  first.sending.end(padded(2e6));
  expect(await first.status).toBe(200);
  expect(await send(2e6)).toBe(200);
});

test('a game that does not state its length is counted as it arrives', async () => {
  const { padded, begin } = await garden({ waitingGameBytes: 2e5 });
  const [fitting, endless] = [await begin(), await begin()];
  fitting.sending.end(padded(1e5));
  expect(await fitting.status).toBe(200);
  endless.sending.write(padded(3e5));
  expect(await endless.status).toBe(503);
});

test('a game past the limit is called too large, even when the server is busy', async () => {
  const { begin } = await garden({ waitingGameBytes: 0 });
  expect(await (await begin({ 'content-length': 16e6 + 1 })).status).toBe(413);
});

test('a game that would swell far beyond its length is refused unparsed', async () => {
  const { begin } = await garden();
  const { sending, status } = await begin();
  sending.write(`{"player":"Ana","game":{"moves":[${'{},[],'.repeat(500_000)}`);
  expect(await status).toBe(413);
});

test('a puzzle from disk that no .puz file could hold is refused unchecked', async () => {
  const { puzzle, guest } = await garden();
  const body = { player: 'Ana', game: wonGame(puzzle), puzzle: { ...puzzle, tiles: Array(600_000).fill(0) } };
  const answer = await guest.post(`api/disk-puzzles/${'0'.repeat(64)}/scores`, body);
  expect(answer).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(/larger than any puzzle/) },
  });
});

test('room comes back from games that are malformed, cut off or left by their sender', async () => {
  const { puzzle, guest, link, padded, begin, send } = await garden({ waitingGameBytes: 2e6 });
  const malformed = await begin({ 'content-length': 2e6 });
  malformed.sending.end('{'.padEnd(2e6));
  expect(await malformed.status).toBe(400);

  const left = await begin({ 'content-length': 2e6 });
  left.sending.end(padded(2e6, 'Gone'), () => left.sending.socket.end());
  await expect
    .poll(async () => playersOf(await guest.get(scoresPath(link, puzzle))), PATIENTLY)
    .toEqual(['Gone']);
  await expect.poll(() => send(2e6), PATIENTLY).toBe(200);

  (await begin({ 'content-length': 2e6 })).sending.destroy();
  await expect.poll(() => send(2e6), PATIENTLY).toBe(200);
});
