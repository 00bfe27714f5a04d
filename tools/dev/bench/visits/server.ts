import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';

import { packagePath } from '../../../package-path.ts';

export interface Asked {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
}

export interface ProbedServer {
  url: string;
  /** All that it has printed. */
  printed(): string;
  /** The requests that reach the server during `work`. */
  record(work: () => Promise<void>): Promise<Asked[]>;
  /** The milliseconds of CPU that all its threads use during `work`, the kernel's share included. */
  cpuDuring(work: () => Promise<unknown>): Promise<number>;
}

/** Runs a server in a folder, for as long as `work` takes. */
export async function withProbedServer<T>(
  [script, ...args]: readonly [string, ...string[]],
  folder: string,
  work: (server: ProbedServer) => Promise<T>,
): Promise<T> {
  const child = fork(script, args, {
    cwd: folder,
    env: { ...process.env, NO_COLOR: '1', PUZZLE_TOOLS_DATABASE: undefined },
    execArgv: ['--require', packagePath('tools/dev/bench/visits/probe.cjs')],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  async function ask<Answer>(question: 'record' | 'requests' | 'cpu'): Promise<Answer> {
    child.send(question);
    return (await once(child, 'message'))[0];
  }
  let printed = '';
  const listening = new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', (text) => {
      printed += text;
      const url = printed.match(/http:\/\/[^\s/]+\//);
      if (url) resolve(url[0]);
    });
    child.on('close', () => reject(new Error('The server ended before it listened.')));
  });
  try {
    return await work({
      url: await listening,
      printed: () => printed,
      async record(visit) {
        await ask('record');
        await visit();
        return ask('requests');
      },
      async cpuDuring(load) {
        const before = await ask<number>('cpu');
        await load();
        return (await ask<number>('cpu')) - before;
      },
    });
  } finally {
    child.kill('SIGKILL');
    await ended;
  }
}
