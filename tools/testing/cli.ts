import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../package-path.ts';

interface CliOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** Another installation's command, instead of this build's. */
  cli?: string;
}

interface Output {
  stdout: string;
  stderr: string;
}

interface Ended extends Output {
  code: number | null;
}

interface RunningServer {
  url: string;
  child: ChildProcessWithoutNullStreams;
  output: Output;
  stop(signal?: NodeJS.Signals): Promise<Ended>;
}

/** Starts the built CLI and collects what it prints. */
export function spawnCli(
  args: string[],
  { cwd, env = {}, cli = packagePath('dist/cli.cjs') }: CliOptions,
): { child: ChildProcessWithoutNullStreams; output: Output; ended: Promise<Ended> } {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1', PUZZLE_TOOLS_DATABASE: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs the built CLI to its end. */
export function runCli(args: string[], options: CliOptions): Promise<Ended> {
  return spawnCli(args, options).ended;
}

/** Starts `play` or `serve` and waits for the first address that it prints. */
export async function startServer(args: string[], options: CliOptions): Promise<RunningServer> {
  const { child, output, ended } = spawnCli(args, options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = output.stdout.match(/http:\/\/[^\s/]+\//);
      if (address) resolve(address[0]);
    });
    ended.then(({ stderr }) => reject(new Error(`The server ended before it listened:\n${stderr}`)));
  });
  function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Ended> {
    child.kill(signal);
    return ended;
  }
  return { url, child, output, stop };
}
