import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportPuzzles } from '../../commands/export/export.ts';
import { make } from '../../commands/make/make.ts';
import { remove } from '../../commands/remove/remove.ts';
import { Library } from '../../library/library.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { runCli } from '../../testing/cli.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { sabotage } from '../../testing/sabotage.ts';

const jpeg = await gradient().jpeg().toBuffer();

async function library() {
  const out = writeFiles(tempFolder(), { 'private/cat.jpg': jpeg });
  await make({
    source: join(out, 'private/cat.jpg'),
    kind: 'jigsaw',
    pieces: 12,
    title: 'Tom',
    author: 'Me',
    out,
  });
  return out;
}

test('edit, list and remove say what they did, and how to undo it', async () => {
  const cwd = await library();
  const run = (...args) => runCli(args, { cwd, env: { PUZZLE_TOOLS_COMMAND: 'pt' } });
  expect(await run('edit', 'cat', '--name', 'tom', '--seed', '1', '--clear', 'title,author')).toMatchObject({
    stdout: 'Changed the name, seed, title and author of puzzles/tom.puz (Jigsaw, 12 pieces)\n',
    stderr: expect.stringMatching(/^warning: .*new leaderboard/),
  });
  writeFiles(cwd, { 'Images/stray.png': '' });
  expect((await run('list')).stdout).toBe(
    'Name  Kind    Size       Title  Source\ntom   Jigsaw  12 pieces         private/cat.jpg\n\n1 image that no puzzle uses:\n  Images/stray.png\n',
  );
  expect((await run('remove', 'tom')).stdout).toBe(
    'Removed puzzles/tom.puz, with 2 images\nTo undo: pt remove --undo\n',
  );
  expect((await run('remove', '--undo')).stdout).toBe('Brought back puzzles/tom.puz\n');
  expect(await run('edit', 'tom')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Say what to change/),
  });
});

test.each([
  [['edit', 'cat', '--name', 'tom'], 3],
  [['edit', 'cat', '--name', 'tom'], 7],
  [['remove', 'cat'], 4],
  [['remove', '--undo'], 5],
])('%j, killed before its rename number %i, has changed nothing', async (args, step) => {
  const cwd = await library();
  if (args.includes('--undo')) await remove(['cat'], { out: cwd });
  const before = snapshot(cwd);
  expect((await runCli(args, { cwd, env: sabotage(`${step} SIGKILL`) })).code).toBe(null);
  expect(snapshot(cwd)).not.toEqual(before);
  await new Library(cwd).recover();
  expect(snapshot(cwd)).toEqual(before);
});

test("a recipe's paths are in no export", async () => {
  const out = await library();
  const exports = tempFolder();
  await exportPuzzles([out], { out: join(exports, 'site') });
  const files = Object.entries(snapshot(exports));
  expect(
    files.filter(([path, text]) => path.includes('.puzzle-tools') || text.includes('private/cat')),
  ).toEqual([]);
  expect(Object.values(snapshot(out)).join()).toContain('private/cat');
});
