import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addSlider, playersOf, scoresPath, win } from '../server/testing/puzzles.ts';
import { startHome } from '../server/testing/servers.ts';
import { visitor } from '../server/testing/visitor.ts';
import { runCli, startServer } from '../testing/cli.ts';
import { tempFolder } from '../testing/folders.ts';

// As on Windows, a file that is open cannot be renamed. Linux shows which files those are.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  function openFiles() {
    const links = fs.readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
    return links.filter((link) => fs.existsSync(link)).map((link) => fs.readlinkSync(link));
  }
  function renameSync(from, to) {
    if (fs.existsSync('/proc/self/fd') && openFiles().includes(from))
      throw Object.assign(new Error('EBUSY: resource busy or locked'), { code: 'EBUSY', syscall: 'rename' });
    fs.renameSync(from, to);
  }
  return { ...fs, renameSync };
});

describe.runIf(existsSync('/proc/self/fd'))('where an open file cannot be renamed', () => {
  async function damaged(spoil) {
    const library = realpathSync(tempFolder());
    const puzzle = await addSlider(library, 'garden');
    const home = await startHome(library);
    await win(home, 'garden', puzzle, 'Ana');
    const file = join(library, '.puzzle-tools/puzzle-tools.sqlite');
    writeFileSync(file, spoil(readFileSync(file)));
    const setAside = () => readdirSync(join(file, '..')).filter((name) => name.includes('damaged'));
    return { file, setAside, play: () => win(home, 'garden', puzzle, 'Ben') };
  }

  test.each([
    ['overwritten', (bytes) => bytes.fill(7)],
    ['cut short', (bytes) => bytes.subarray(0, 9000)],
    ['scrambled inside', (bytes) => bytes.fill(7, 8192)],
  ])('a database that is %s is still set aside', async (_how, spoil) => {
    const { setAside, play } = await damaged(spoil);
    expect((await play()).body).toMatchObject({ leaderboard: [{ player: 'Ben' }] });
    expect(setAside()).toHaveLength(1);
  });

  test('one that another program holds is reported, and set aside once it is let go', async () => {
    const { file, setAside, play } = await damaged((bytes) => bytes.fill(7));
    const held = await (await import('node:fs/promises')).open(file);
    expect((await play()).body.message).toMatch(/damaged, and another program has it open/);
    await held.close();
    expect(playersOf(await play())).toEqual(['Ben']);
    expect(setAside()).toHaveLength(1);
  });
});

test('where libsql does not load, play starts without scores and serve names the cause', async () => {
  const cwd = tempFolder();
  const puzzle = await addSlider(cwd, 'garden');
  // libsql's own switch for its developers, with which it looks for a binary that is not there.
  const options = { cwd, env: { LIBSQL_JS_DEV: '1' } };
  const { url, stop } = await startServer(['play', '--no-open', '--port', '0'], options);
  onTestFinished(() => stop());
  const home = visitor(url);
  expect(await home.get(scoresPath('garden', puzzle))).toMatchObject({
    status: 503,
    body: { message: expect.stringMatching(/libsql does not load.*Reinstall/) },
  });
  expect((await home.get('api/puzzles')).body.cards).toHaveLength(1);
  expect((await home.open('garden')).status).toBe(200);

  expect(await runCli(['serve', '--host', '127.0.0.1', '--port', '0'], options)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: .*libsql does not load.*\n$/),
  });
});
