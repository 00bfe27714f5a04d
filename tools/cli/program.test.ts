import { expect, test } from 'vitest';
import { version } from '../../package.json' with { type: 'json' };
import { runCli } from '../testing/cli.ts';
import { tempFolder } from '../testing/folders.ts';

const COMMANDS = ['make', 'validate', 'play', 'solve', 'export', 'cut', 'serve', 'scores'];
const cli = (...args) => runCli(args, { cwd: tempFolder(), env: { PUZZLE_TOOLS_COMMAND: '' } });

test('with no command it lists them all', async () => {
  const { code, stdout } = await cli();
  expect(code).toBe(0);
  for (const command of COMMANDS) expect(stdout).toContain(`\n  ${command} `);
});

test.each(COMMANDS)('%s --help has an example', async (command) => {
  expect(await cli(command, '--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Examples:\n  puzzle-tools ${command}`),
  });
});

test('--version', async () => {
  expect(await cli('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  [['mkae'], /Did you mean make/],
  [['make', '--gird', '3'], /Did you mean --grid/],
  [['play', '--port', 'eighty'], /whole number/],
  [['export'], /--out/],
  [['make', '--crop', '\x1b[2J'], /\\u001b\[2J/],
])('%j is wrong usage', async (args, message) => {
  expect(await cli(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
