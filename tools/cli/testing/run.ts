import { format } from 'node:util';
import { vi } from 'vitest';
import { runProgram } from '../program.ts';

/** As `runCli`, but in this process, which is many times quicker. Not for signals, pipes or servers. */
export async function runHere(args, { cwd, env = {} }) {
  const output = { stdout: '', stderr: '' };
  const into =
    (stream, end) =>
    (...parts) => {
      output[stream] += format(...parts) + end;
      return true;
    };
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(into('stdout', '')),
    vi.spyOn(process.stderr, 'write').mockImplementation(into('stderr', '')),
    vi.spyOn(console, 'log').mockImplementation(into('stdout', '\n')),
  ];
  const start = process.cwd();
  for (const [name, value] of Object.entries({ NO_COLOR: '1', ...env })) vi.stubEnv(name, value);
  process.chdir(cwd);
  try {
    await runProgram(args);
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.chdir(start);
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
