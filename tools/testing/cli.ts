import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../package-path.ts';

/** Starts the built CLI and collects what it prints. */
export function spawnCli(args, { cwd, env = {}, cli = packagePath('dist/cli.cjs') }) {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs the built CLI to its end: `{ code, stdout, stderr }`. */
export function runCli(args, options) {
  return spawnCli(args, options).ended;
}

/** Starts `play` or `serve` and waits for the first address that it prints. */
export async function startServer(args, options) {
  const { child, output, ended } = spawnCli(args, options);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = output.stdout.match(/http:\/\/[^\s/]+\//);
      if (address) resolve(address[0]);
    });
    ended.then(({ stderr }) => reject(new Error(`The server ended before it listened:\n${stderr}`)));
  });
  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { url, output, stop };
}
