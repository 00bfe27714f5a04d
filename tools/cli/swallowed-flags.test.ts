import { expect, test } from 'vitest';
import { runCli } from '../testing/cli.ts';
import { tempFolder } from '../testing/folders.ts';

test('a flag that npm kept is not silently done without', async () => {
  const env = { PUZZLE_TOOLS_COMMAND: 'npm start --', npm_config_allow_empty: 'true' };
  const run = (...args) => runCli(['validate', ...args], { cwd: tempFolder(), env });
  expect(await run()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--allow-empty.*npm\.cmd start --/),
  });
  expect((await run('--allow-empty')).code).toBe(0);
});
