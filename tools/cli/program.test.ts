import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json' with { type: 'json' };
import { packagePath } from '../package-path.ts';
import { tempFolder } from '../testing/folders.ts';
import { createProgram } from './program.ts';
import { runHere } from './testing/run.ts';

const cli = (...args) => runHere(args, { cwd: tempFolder(), env: { PUZZLE_TOOLS_COMMAND: '' } });

test('with no command it lists them in groups, the everyday ones first and hosting last', async () => {
  const { code, stdout } = await cli();
  expect(code).toBe(0);
  expect(stdout).toMatch(/\nEvery day:\n {2}make .*\nHosting:\n {2}serve [^:]*\n\nExamples:/s);
});

test('every command has an example, and its line in the manual', async () => {
  const manual = readFileSync(packagePath('docs/reference/commands.md'), 'utf8');
  const program = createProgram();
  expect(program.commands.length).toBeGreaterThan(10);
  for (const command of program.commands) {
    const parts = [];
    command.configureOutput({ writeOut: (text) => void parts.push(text) }).outputHelp();
    expect(parts.join('')).toMatch(new RegExp(`Examples:\n  .* ${command.name()}`));
    expect(manual).toContain(`| \`${command.name()}`);
  }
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
