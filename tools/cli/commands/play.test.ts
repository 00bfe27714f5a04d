import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logOf } from '../../server/testing/log.ts';
import { addSlider, addWords, playersOf, scoresPath, win } from '../../server/testing/puzzles.ts';
import { visitor } from '../../server/testing/visitor.ts';
import { runCli, startServer } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';

async function play(args, options) {
  const server = await startServer(['play', ...args], options);
  onTestFinished(() => server.stop());
  return { ...server, ...visitor(server.url) };
}

test('two plays on one library find their own ports and share one leaderboard', async () => {
  const cwd = tempFolder();
  const puzzle = await addSlider(cwd, 'garden');
  const plays = await Promise.all([play(['--no-open'], { cwd }), play(['--no-open'], { cwd })]);
  expect(plays[0].url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(plays[0].url).not.toBe(plays[1].url);

  const players = [...'ABCDEFGH'];
  await Promise.all(
    players.map((player, index) => win(plays[index % 2], 'garden', puzzle, player, { pace: index + 1 })),
  );
  for (const one of plays) expect(playersOf(await one.get(scoresPath('garden', puzzle)))).toEqual(players);
  expect(logOf(cwd)).toEqual([]);
  expect((await plays[0].stop('SIGINT')).code).toBe(0);
});

test.each([
  ['puzzles/old.puz', 'old'],
  ['puzzles', 'new'],
])('play %s keeps its state in the library above', async (target, landing) => {
  const cwd = tempFolder();
  addWords(cwd, 'old', { age: 100 });
  addWords(cwd, 'new');
  const home = await play([target, '--no-open', '--port', '0'], { cwd });
  expect((await home.get('api/launch')).body.landing).toBe(landing);
  await home.get('api/puzzles');
  expect([existsSync(join(cwd, '.puzzle-tools')), existsSync(join(cwd, 'puzzles/.puzzle-tools'))]).toEqual([
    true,
    false,
  ]);
});

// Only there is the browser found through the environment, which a test can empty.
test.runIf(process.platform === 'linux')('a machine with no browser still plays', async () => {
  const env = { PATH: '', BROWSER: '', DISPLAY: '', WAYLAND_DISPLAY: '' };
  const home = await play(['--port', '0'], { cwd: tempFolder(), env });
  await vi.waitUntil(() => home.output.stderr.includes('No browser opened'), { timeout: 30_000 });
  expect((await home.get('')).status).toBe(200);
});

test('a busy port, a missing folder and a malformed file are each explained', async () => {
  const cwd = tempFolder();
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => taken.close());
  await once(taken, 'listening');
  writeFileSync(join(cwd, 'bad.puz'), 'name: bad\nnumber: 12\n');

  for (const [args, cause] of [
    [['--port', String(taken.address().port)], /^error: Port \d+ is in use/],
    [['nowhere'], /^error: nowhere: there is no such file/],
    [['bad.puz'], /^error: bad\.puz, line/],
  ])
    expect(await runCli(['play', '--no-open', ...args], { cwd })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  expect(logOf(cwd)).toEqual([
    [expect.any(String), expect.stringContaining('bad.puz'), expect.stringMatching(/^bad\.puz:\d/)],
  ]);
});
