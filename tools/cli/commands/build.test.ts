import { expect, onTestFinished, test, vi } from 'vitest';
import { photo, project } from '../../manifest/testing/project.ts';
import { runCli, spawnCli } from '../../testing/cli.ts';

test('--check exits 1 until the puzzles are built', async () => {
  const here = await project('puzzles:\n  - { source: lists/week.txt, kind: words }\n');
  const cli = (...args) => runCli(args, { cwd: here.library, env: { GITHUB_WORKSPACE: here.library } });
  expect(await cli('build', '--check', '--format', 'github')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(
      '::error file=puzzles.yaml,line=2,col=15,title=out-of-date::puzzles.yaml:2:15: "week" is out of date',
    ),
  });
  expect(await cli('build')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Made puzzles/week.puz'),
  });
  expect(await cli('build', '--check')).toEqual({ code: 0, stdout: 'Up to date: 1 puzzle.\n', stderr: '' });
});

test('build and validate show the same faults of a manifest', async () => {
  const here = await project('puzzles:\n  - { source: photos/a.png, gird: 3 }\n');
  const built = await runCli(['build'], { cwd: here.library });
  expect(built.code).toBe(1);
  expect(built.stdout).toContain(
    'puzzles.yaml:2:29: There is no key "gird" here. Did you mean "grid"? [key-unknown]',
  );
  expect(await runCli(['validate'], { cwd: here.library })).toEqual(built);
});

test('--watch outlasts a fault, and builds a new photo', async () => {
  const here = await project('puzzles: [');
  const { child, output } = spawnCli(['build', '--watch'], { cwd: here.library });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = (text) => vi.waitFor(() => expect(output.stdout).toContain(text), { timeout: 30_000 });
  await printed('[syntax]');
  here.write({ 'puzzles.yaml': 'puzzles: [{ source: photos/a*.png, grid: 2 }]' });
  await printed('Made 1 puzzle; 0 unchanged.');
  here.write({ 'photos/a2.png': await photo(4) });
  await printed('Made 1 puzzle; 1 unchanged.');
});
