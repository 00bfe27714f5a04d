import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { packagePath } from '../../../package-path.ts';

export interface Asked {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
}

export interface ProbedServer {
  url: string;
  /** The header that makes a request the owner's. */
  authorization: string;
  /** The requests that reach the server during `work`. */
  record(work: () => Promise<void>): Promise<Asked[]>;
  /** The milliseconds of CPU that all its threads use during `work`, the kernel's share included. */
  cpuDuring(work: () => Promise<unknown>): Promise<number>;
}

/** Runs the `serve` of a built checkout on a library, for as long as `work` takes. */
export async function withProbedServer<T>(
  checkout: string,
  library: string,
  work: (server: ProbedServer) => Promise<T>,
): Promise<T> {
  const child = fork(join(checkout, 'dist/cli.cjs'), ['serve', '--host', '127.0.0.1', '--port', '0'], {
    cwd: library,
    env: { ...process.env, NO_COLOR: '1', PUZZLE_TOOLS_DATABASE: undefined },
    execArgv: ['--require', packagePath('tools/dev/bench/visits/probe.cjs')],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const ended = once(child, 'exit');
  async function ask<Answer>(question: 'record' | 'requests' | 'cpu'): Promise<Answer> {
    child.send(question);
    return (await once(child, 'message'))[0];
  }
  try {
    const [, url = '', secret] = await ownersLink(child);
    return await work({
      url,
      authorization: `Bearer ${secret}`,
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

function ownersLink(child: ChildProcess): Promise<RegExpMatchArray> {
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stdout?.on('data', (text) => {
      printed += text;
      const link = printed.match(/(http:\/\/[^\s/]+\/)\S*owner\/(\w+)\s/);
      if (link) resolve(link);
    });
    child.stderr?.on('data', (text) => {
      printed += text;
    });
    child.on('close', () => reject(new Error(`The server ended before it listened:\n${printed}`)));
  });
}
