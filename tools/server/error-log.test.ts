import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { logOf } from './testing/log.ts';
import { startHome, startSite } from './testing/servers.ts';

test('each error is appended as one line with its time, cause and location', async () => {
  const library = tempFolder();
  writeFileSync(join(library, '5001_puzzle.err'), 'history\n');
  const home = await startHome(library);
  await home.post('api/errors', { cause: 'two\nlines \x1b[2J</b>', location: 'a.puz:2' });

  expect(logOf(library)).toEqual([
    ['history'],
    [expect.stringMatching(/^\d{4}-.*Z$/), 'two\\nlines \\u001b[2J</b>', 'a.puz:2'],
  ]);
  expect(await home.get('api/errors')).toMatchObject({
    text: expect.stringMatching(/^history\n.*a\.puz:2\n$/),
    headers: { 'content-disposition': 'attachment; filename="5001_puzzle.err"' },
  });
});

test('a report that is sent again, at once or after a restart, is logged once, at its own time', async () => {
  const library = tempFolder();
  const report = { cause: 'It broke', location: 'board', time: Date.UTC(2026, 0, 2) };
  const home = await startHome(library);
  await Promise.all([home.post('api/errors', report), home.post('api/errors', report)]);
  await home.stop();
  const again = await startHome(library);
  expect((await again.post('api/errors', report)).status).toBe(204);
  await again.post('api/errors', { ...report, time: report.time + 1 });
  expect(logOf(library).map(([time]) => time)).toEqual([
    '2026-01-02T00:00:00.000Z',
    '2026-01-02T00:00:00.001Z',
  ]);
});

test('an entry starts its own line after history that lacks a last newline', async () => {
  const library = tempFolder();
  writeFileSync(join(library, '5001_puzzle.err'), 'cut short');
  await (await startHome(library)).post('api/errors', { cause: 'next', location: 'here' });
  expect(logOf(library)).toEqual([['cut short'], [expect.any(String), 'next', 'here']]);
});

test('a log that cannot be written says so, and play goes on', async () => {
  const library = tempFolder();
  mkdirSync(join(library, '5001_puzzle.err'));
  const home = await startHome(library);
  expect((await home.post('api/errors', { cause: 'x', location: 'y' })).body.message).toMatch(
    /log cannot be written/,
  );
  expect((await home.open('fifteen')).status).toBe(200);
});

test("only the owner reads a site's log, and visitors' reports are marked and bounded", async () => {
  const library = tempFolder();
  const { guest, owner } = await startSite(library, { logBytesForReports: 50 });
  const report = { cause: 'It broke', location: 'board' };
  expect((await guest.post('api/errors', report)).status).toBe(204);
  expect((await guest.post('api/errors', report)).status).toBe(507);
  expect((await owner.post('api/errors', report)).status).toBe(204);

  expect(logOf(library).map((entry) => entry[2])).toEqual(["a visitor's browser: board", 'board']);
  expect((await guest.get('api/errors')).status).toBe(403);
  expect((await owner.get('api/errors')).text).toContain('It broke');
});
