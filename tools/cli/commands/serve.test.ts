import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addWords } from '../../server/testing/puzzles.ts';
import { ownerOf, visitor } from '../../server/testing/visitor.ts';
import { runCli, startServer } from '../../testing/cli.ts';
import { tempFolder } from '../../testing/folders.ts';

const SERVE = ['serve', '--host', '127.0.0.1', '--port', '0'];

test("serve prints its address and an owner's link, and lists nothing by itself", async () => {
  const cwd = tempFolder();
  addWords(cwd, 'family');
  const server = await startServer(SERVE, { cwd });
  onTestFinished(() => server.stop());
  expect(server.output.stdout).toMatch(new RegExp(`${server.url}#/site/owner/[0-9a-f]{32}\n`));
  expect((await visitor(server.url).get('api/puzzles')).body.cards).toEqual([]);
  expect((await ownerOf(server).get('api/my-puzzles')).body.cards).toMatchObject([
    { title: 'family', listed: false },
  ]);
  expect((await server.stop()).code).toBe(0);
});

test('serve says that a site is new on its first run, and when its state folder has gone', async () => {
  const cwd = tempFolder();
  async function saysNew() {
    const server = await startServer(SERVE, { cwd });
    await server.stop();
    return server.output.stderr.includes('This is a new site');
  }
  expect([await saysNew(), await saysNew()]).toEqual([true, false]);
  rmSync(join(cwd, '.puzzle-tools'), { recursive: true });
  expect(await saysNew()).toBe(true);
});

test.each([
  [
    'an empty secret',
    (state) => writeFileSync(join(state, 'owner.json'), '{"version":1,"secret":""}'),
    /holds no owner's secret/,
  ],
  [
    'a database that cannot be opened',
    (state) => mkdirSync(join(state, 'puzzle-tools.sqlite')),
    /cannot be opened/,
  ],
])('serve does not start with %s', async (_, spoil, cause) => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, '.puzzle-tools'));
  spoil(join(cwd, '.puzzle-tools'));
  expect(await runCli(SERVE, { cwd })).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
});
